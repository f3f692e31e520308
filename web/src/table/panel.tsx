import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface PanelProps {
  class: string;
  title: string;
  children: ComponentChildren;
  footer?: ComponentChildren;
}

/** Draws a panel on the table. Its heading takes the focus, so that it is read out. */
export function Panel(props: PanelProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section class={`panel on-table ${props.class}`}>
      <h2 ref={heading} tabIndex={-1}>
        {props.title}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="panel-body" tabIndex={0}>
        {props.children}
      </div>
      {props.footer && <footer data-guarded>{props.footer}</footer>}
    </section>
  );
}
