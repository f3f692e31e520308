import { t } from "../../i18n";
import type { Rules } from "../../net/wire";
import { NumberField, RadioGroup } from "../../ui/fields";
import { IconButton } from "../../ui/icon";
import type { Draft } from "./draft";

const KEYPAD = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0];
const ONE_NUMBER = /^\d*$/;

const sumOf = (values: number[]) => values.reduce((all, each) => all + each, 0);

interface NumbersProps {
  rules: Rules;
  draft: Draft;
  /** True if the loose cards may be entered as one total, because none can be set aside. */
  totalAllowed: boolean;
  /** These are the values that the server has read in the text, if it has. */
  understood: number[] | null;
  onChange: (part: Partial<Draft>) => void;
}

/**
 * Lets the players enter a deal as the knocker's deadwood and the other's loose cards. It has its
 * own keypad, since a phone's number pad has no space bar to separate the values.
 */
export function ByNumbers({ rules, draft, totalAllowed, understood, onChange }: NumbersProps) {
  const words = t.value.pad;
  const { deadwood, loose, summed } = draft;
  const asTotal = totalAllowed && !draft.eachCard && ONE_NUMBER.test(loose);
  const write = (loose: string) =>
    onChange({ loose, summed: undefined, eachCard: !asTotal || !ONE_NUMBER.test(loose) });
  const values = /^[\d ]+$/.test(loose) ? loose.split(" ").map(Number).filter(Boolean) : understood;
  const toTotal = { eachCard: false, loose: values ? `${sumOf(values)}` : "", summed: loose };
  const toCards = { eachCard: true, loose: summed ?? loose, summed: undefined };
  return (
    <>
      <NumberField
        label={words.deadwood(rules)}
        value={deadwood}
        range={[0, 999]}
        // A knock may need the cards that a total was made of.
        onChange={(deadwood) =>
          onChange({ deadwood, big_gin: false, ...(deadwood && summed ? toCards : {}) })
        }
      />
      <div class="values">
        {totalAllowed && (
          <RadioGroup
            label={words.loose}
            hideLabel
            value={asTotal ? "total" : "cards"}
            options={(["total", "cards"] as const).map((way) => [way, words.looseAs[way]])}
            onChange={(way) => onChange(way === "cards" ? toCards : toTotal)}
          />
        )}
        <label class="field">
          <span>{asTotal ? words.looseTotal : words.loose}</span>
          <input
            type="text"
            inputMode={asTotal ? "numeric" : "text"}
            autocomplete="off"
            maxLength={100}
            required
            placeholder={asTotal ? words.totalExample : words.looseExample}
            value={loose}
            onInput={(event) => write(event.currentTarget.value)}
          />
        </label>
        <p class="reading small" role="status">
          {values && describeValues(values, asTotal)}
        </p>
        <div class="keypad">
          {KEYPAD.map((value) => (
            <button
              key={value}
              type="button"
              class="button"
              disabled={asTotal && value === 10}
              onClick={() => write(`${loose}${asTotal ? "" : " "}${value}`.trim())}
            >
              {value}
            </button>
          ))}
          <IconButton
            icon="erase"
            label={words.erase}
            onClick={() => write(loose.replace(asTotal ? /.$/ : /\s*\S+\s*$/, ""))}
          />
        </div>
      </div>
    </>
  );
}

/**
 * Tells the player how the numbers are read: as single cards, or as a total. A lone number above 10
 * must be a total, since no card is worth that much.
 */
function describeValues(values: number[], asTotal: boolean): string {
  const words = t.value.pad;
  const total = sumOf(values);
  if (!total) return words.noLooseCards;
  if (asTotal || (values.length === 1 && total > 10)) return words.readTotal(total);
  const sum = values.length > 1 ? `${values.join(" + ")} = ${total}` : `${total}`;
  return words.readCards(values.length, sum);
}
