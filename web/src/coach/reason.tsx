import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import type { Explanation, Rules } from "../net/wire";

/** Says in one sentence why one move is better than another. */
export function Reason({ why, rules }: { why: Explanation; rules: Rules }) {
  return (
    <p class="reason">
      <RichText text={t.value.reason(why, rules)} />
    </p>
  );
}
