/** The form for house rules. It is built from the server's options, and hard-codes none. */

import { t } from "../i18n";
import type { RuleOption, Rules } from "../net/wire";
import { NumberField, RadioGroup, Toggle } from "../ui/fields";
import { applies, type Value, type Values } from "./edits";

interface FormProps {
  options: RuleOption[];
  rules: Values;
  onChange: (change: Values) => void;
}

const MOST_SIDE_BY_SIDE = 3;

export function allows({ numbers, words }: RuleOption, value: Value): boolean {
  if (typeof value !== "number") return words.includes(value);
  const [min = 0, max = -1] = numbers ?? [];
  return Number.isInteger(value) && min <= value && value <= max;
}

const isSwitch = ({ words }: RuleOption) => words.includes(true);
const isNumber = ({ numbers, words }: RuleOption) => {
  const [min = 0, max = 0] = numbers ?? [];
  return max - min >= MOST_SIDE_BY_SIDE && words.every((word) => word === null);
};

const sharesRow = (row: RuleOption[], option: RuleOption) =>
  [...row, option].every((each) => isNumber(each) && each.match_bonus === option.match_bonus);

function Field({ option, rules, onChange }: Omit<FormProps, "options"> & { option: RuleOption }) {
  const { name, numbers, words } = option;
  const texts: Record<string, Record<string, string>> = t.value.options(rules as unknown as Rules);
  const textOf = (value: Value) => texts[name]?.[String(value)] ?? String(value);
  const [min = 0, max = -1] = numbers ?? [];
  const value = rules[name];
  const field = { label: textOf("label"), onChange: (to: Value) => onChange({ [name]: to }) };
  if (isSwitch(option)) return <Toggle {...field} value={value === true} />;
  if (isNumber(option)) {
    const empty = words.includes(null) ? textOf(null) : undefined;
    return (
      <NumberField {...field} value={value as number | null} range={[min, max]} empty={empty} />
    );
  }
  const values = [...words, ...Array.from({ length: max - min + 1 }, (_, n) => max - n)];
  if (values.length <= MOST_SIDE_BY_SIDE) {
    const ascending = numbers ? [...values].reverse() : values;
    return (
      <RadioGroup
        label={field.label}
        value={String(value)}
        options={ascending.map((each) => [String(each), textOf(each)])}
        onChange={(text) => field.onChange(values.find((each) => String(each) === text) ?? null)}
      />
    );
  }
  return (
    <label class="field">
      <span>{field.label}</span>
      <select
        value={String(value)}
        onChange={(event) => field.onChange(values[event.currentTarget.selectedIndex] ?? null)}
      >
        {values.map((each) => (
          <option key={String(each)} value={String(each)}>
            {textOf(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Draws a field for each option that applies. Numbers share a row, and switches come last. */
export function Fields({ options, ...props }: FormProps) {
  const rows: RuleOption[][] = [];
  for (const option of options.toSorted((a, b) => +isSwitch(a) - +isSwitch(b))) {
    if (!applies(option, props.rules)) continue;
    const row = rows.at(-1);
    if (row && row.length < MOST_SIDE_BY_SIDE && sharesRow(row, option)) row.push(option);
    else rows.push([option]);
  }
  return rows.map((row) => {
    const fields = row.map((option) => <Field key={option.name} option={option} {...props} />);
    if (!row.every(isNumber)) return fields[0];
    return (
      <div key={row[0]?.name} class="side-by-side">
        {fields}
      </div>
    );
  });
}

interface HouseRulesProps extends FormProps {
  changed: string[];
  onReset: () => void;
  /** This undoes the reset, and is null unless that was the last edit. */
  onRestore: (() => void) | null;
}

export function HouseRules(props: HouseRulesProps) {
  const words = t.value;
  const count = props.options.filter(({ name }) => props.changed.includes(name)).length;
  const reveal = (event: Event) => {
    (event.currentTarget as HTMLDetailsElement).open = true;
  };
  return (
    <details onInvalidCapture={reveal}>
      <summary>
        {words.houseRules} {count > 0 && <span class="small">{words.changed(count)}</span>}
      </summary>
      <div class="stack">
        <Fields {...props} />
        {(props.onRestore || props.changed.length > 0) && (
          <button type="button" class="button" onClick={props.onRestore ?? props.onReset}>
            {props.onRestore ? words.restoreRules : words.resetRules}
          </button>
        )}
      </div>
    </details>
  );
}
