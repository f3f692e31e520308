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
  /** These are the values that the server has read in the text, if it has. */
  understood: number[] | null;
  onChange: (part: Partial<Draft>) => void;
}

/**
 * Lets the players enter a deal as the knocker's deadwood and the other's loose cards. It has its
 * own keypad, since a phone's number pad has no space bar to separate the values. A key is one
 * card in every row, unless the player chooses a total. Among cards, 0 can only say that there are
 * none, since "1 0" would pass for a ten.
 */
export function ByNumbers({ rules, draft, understood, onChange }: NumbersProps) {
  const words = t.value.pad;
  const { deadwood, loose, summed, asTotal = false } = draft;
  const write = (loose: string) =>
    onChange({ loose, summed: undefined, asTotal: asTotal && ONE_NUMBER.test(loose) });
  const values = /^[\d ]+$/.test(loose) ? loose.split(" ").map(Number).filter(Boolean) : understood;
  const toTotal = { asTotal: true, loose: values ? `${sumOf(values)}` : "", summed: loose };
  const toCards = { asTotal: false, loose: summed ?? loose, summed: undefined };
  return (
    <>
      <NumberField
        label={words.deadwood(rules)}
        value={deadwood}
        range={[0, 999]}
        onChange={(deadwood) => onChange({ deadwood, big_gin: false })}
      />
      <div class="values">
        <RadioGroup
          label={words.loose}
          hideLabel
          value={asTotal ? "total" : "cards"}
          options={(["cards", "total"] as const).map((way) => [way, words.looseAs[way]])}
          onChange={(way) => onChange(way === "cards" ? toCards : toTotal)}
        />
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
        <div class="keypad" data-guarded>
          {KEYPAD.map((value) => (
            <button
              key={value}
              type="button"
              class="button"
              disabled={asTotal ? value === 10 : value === 0 && !!loose.trim()}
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
