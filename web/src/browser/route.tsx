import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Navigation, navigate, watchHistory } from "./history";

/** A static host has only the one page, so the standalone app keeps its path after the #. */
const addressOf = (path: string) => (STANDALONE ? `#${path}` : path);

function routeOf({ pathname, hash }: URL | Location) {
  const address = STANDALONE ? hash.slice(1) : pathname + hash;
  const [path, ...fragment] = address.split("#");
  return { path: path || "/", fragment: fragment.join("#") };
}

export const route = signal(routeOf(location));

watchHistory(() => {
  route.value = routeOf(location);
});

let left = "/";

/** Gives the path from which the last link was followed. */
export const cameFrom = () => left;

export function go(path: string, how: Navigation = "pushState"): void {
  if (how === "pushState") left = `${route.value.path}#${route.value.fragment}`;
  navigate(addressOf(path), how);
  route.value = routeOf(new URL(addressOf(path), location.href));
}

interface LinkProps {
  to: string;
  class?: string;
  label?: string;
  /** The link leads to the page that is shown. */
  current?: boolean;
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
      href={addressOf(props.to)}
      class={props.class}
      aria-label={props.label}
      title={props.label}
      aria-current={props.current ? "page" : undefined}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}
