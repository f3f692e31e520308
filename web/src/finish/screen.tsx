import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface FinishScreenProps {
  class: string;
  children: ComponentChildren;
  /** These stay in sight above the buttons, however far the rest is scrolled. */
  notes?: ComponentChildren;
  footer: ComponentChildren;
}

/** Lays a result out on the felt. Its first heading takes the focus, so that it is read out. */
export function FinishScreen(props: FinishScreenProps) {
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current?.querySelector("h2")?.focus(), []);
  return (
    <section class={`finish on-table ${props.class}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={body} class="finish-body" tabIndex={0}>
        {props.children}
      </div>
      <div class="finish-notes" data-guarded>
        {props.notes}
      </div>
      <footer data-guarded>{props.footer}</footer>
    </section>
  );
}

const LONG_TITLE = 23;

/** Heads a result. A long name gets smaller type, so that it does not push the rest away. */
export function Title({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <h2 tabIndex={-1} class={text.length > LONG_TITLE ? "long" : ""}>
      {text}
      {children}
    </h2>
  );
}
