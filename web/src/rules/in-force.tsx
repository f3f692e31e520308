import { t } from "../i18n";
import type { Rules } from "../net/wire";

/** Lists the sentences of the rules that an option decides. */
export function RulesInForce({ rules }: { rules: Rules }) {
  return (
    <ul class="in-force">
      {t.value.rulesPage.inForce(rules).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
