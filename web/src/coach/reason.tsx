import type { ComponentChildren } from "preact";
import { RichText } from "../cards/rich-text";
import { language } from "../i18n";
import type { Hint } from "../net/wire";

/** Says in one sentence why one move is better than another. */
export function Reason({ why, children }: Pick<Hint, "why"> & { children?: ComponentChildren }) {
  return (
    <p class="reason">
      <RichText text={why[language.value] ?? ""} />
      {children}
    </p>
  );
}
