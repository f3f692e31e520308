import type { Rules } from "../net/wire";
import { Choice, NumberField, Toggle } from "../ui/fields";
import { t } from "../words";

interface RulesProps {
  rules: Rules;
  onChange: (options: Partial<Rules>) => void;
}

const LENGTH = ["target", "deals"] as const;
const BONUSES = ["knock_bonus", "gin_bonus", "undercut_bonus"] as const;
const SWITCHES = ["spades_double", "return_taken", "last_offer"] as const;

export function MatchLength({ rules, onChange }: RulesProps) {
  const words = t.value;
  return (
    <div class="side-by-side">
      {LENGTH.map((option) => (
        <NumberField
          key={option}
          label={words.options[option]}
          value={rules[option]}
          range={[1, 1_000_000]}
          empty={words.noLimit}
          onChange={(value) => onChange({ [option]: value })}
        />
      ))}
    </div>
  );
}

export function HouseRules({
  rules,
  changed,
  onChange,
  onReset,
}: RulesProps & { changed: string[]; onReset: () => void }) {
  const words = t.value;
  const count = changed.filter((option) => !LENGTH.some((each) => each === option)).length;
  const reveal = (event: Event) => {
    (event.currentTarget as HTMLDetailsElement).open = true;
  };
  return (
    <details onInvalidCapture={reveal}>
      <summary>
        {words.houseRules} {count > 0 && <span class="small">{words.changed(count)}</span>}
      </summary>
      <div class="stack">
        <label class="field">
          <span>{words.knockLimit}</span>
          <select
            value={rules.knock_limit}
            onChange={({ currentTarget: { value } }) =>
              onChange({ knock_limit: value === "upcard" ? value : Number(value) })
            }
          >
            <option value="upcard">{words.byUpcard}</option>
            {[10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0].map((limit) => (
              <option key={limit} value={limit}>
                {limit || words.ginOnly}
              </option>
            ))}
          </select>
        </label>
        <Choice
          label={words.options.scoring}
          value={rules.scoring}
          options={(["debit", "difference"] as const).map((each) => [each, words.values[each]])}
          onChange={(scoring) => onChange({ scoring, set_aside: "cards" })}
        />
        {rules.scoring === "debit" && (
          <Choice
            label={words.options.set_aside}
            value={rules.set_aside}
            options={(["cards", "points"] as const).map((each) => [each, words.values[each]])}
            onChange={(set_aside) => onChange({ set_aside })}
          />
        )}
        <div class="side-by-side">
          {BONUSES.map((option) => (
            <NumberField
              key={option}
              label={words.options[option]}
              value={rules[option]}
              range={[0, 1000]}
              onChange={(value) => onChange({ [option]: value })}
            />
          ))}
        </div>
        <Choice
          label={words.options.next_dealer}
          value={rules.next_dealer}
          options={(["loser", "alternate"] as const).map((each) => [each, words.values[each]])}
          onChange={(next_dealer) => onChange({ next_dealer })}
        />
        {SWITCHES.map((option) => (
          <Toggle
            key={option}
            label={words.options[option]}
            value={rules[option]}
            onChange={(value) => onChange({ [option]: value })}
          />
        ))}
        {changed.length > 0 && (
          <button type="button" class="button" onClick={onReset}>
            {words.resetRules}
          </button>
        )}
      </div>
    </details>
  );
}
