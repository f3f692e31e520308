import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const here = () => ({ path: location.pathname, fragment: location.hash.slice(1) });

export const route = signal(here());

addEventListener("popstate", () => {
  route.value = here();
});

export function go(path: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", path);
  route.value = here();
  scrollTo(0, 0);
}

interface LinkProps {
  to: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

export function Link(props: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(props.to);
  };
  return (
    <a
      href={props.to}
      class={props.class}
      aria-label={props.label}
      title={props.label}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}
