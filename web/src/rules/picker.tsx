import { t } from "../i18n";
import type { Rules, Setup } from "../net/wire";
import { RadioGroup } from "../ui/fields";
import { allows, applies, Fields, HouseRules, type Values } from "./house-rules";

export interface RulesChoice {
  preset: string;
  changes: Values;
}

export function restoreRules(setup: Setup, last: RulesChoice | null): RulesChoice {
  if (last && last.preset in setup.presets) return { preset: last.preset, changes: last.changes };
  return { preset: setup.default_preset, changes: {} };
}

export const optionsText = (values: Values) =>
  Object.entries(values)
    .map(([option, value]) => `${option}=${value ?? "none"}`)
    .join(",");

export const rulesText = ({ preset, changes }: RulesChoice) => `${preset}:${optionsText(changes)}`;

/** Gives the preset's rules with the form's changes. An invalid change is ignored. */
export function chosenRules(setup: Setup, { preset, changes }: RulesChoice): Rules {
  const valid = Object.entries(changes).filter(([name, value]) =>
    setup.options.some((option) => option.name === name && allows(option, value)),
  );
  return { ...setup.presets[preset], ...Object.fromEntries(valid) } as Rules;
}

const CONSTANTS: Values = { yes: true, true: true, no: false, false: false, none: null };

/** Reads what `rulesText` or a record has written. The application checks the values. */
export function parseRules(text: string): RulesChoice {
  const [preset = "", options = ""] = text.split(":");
  const changes = [...options.matchAll(/(\w+)=([^,]*)/g)].map(([, name, word = ""]) => {
    const number = /^-?\d+$/.test(word) ? Number(word) : word;
    return [name, Object.hasOwn(CONSTANTS, word) ? CONSTANTS[word] : number];
  });
  return { preset, changes: Object.fromEntries(changes) };
}

interface PickerProps {
  /** The options that concern a whole match are left out. */
  oneDeal?: boolean;
  setup: Setup;
  choice: RulesChoice;
  onChange: (change: Partial<RulesChoice>) => void;
}

export function RulesPicker({ setup, choice, onChange, oneDeal }: PickerProps) {
  const words = t.value;
  const presets: Record<string, [name: string, about: string]> = words.presets;
  const preset: Values = { ...setup.presets[choice.preset] };
  const defaults: Values = { ...setup.presets[setup.default_preset] };
  const rules = { ...preset, ...choice.changes };
  const lengths = setup.options.filter((each) => each.match_length);
  const lengthIn = (values: Values) =>
    Object.entries(values).filter(([name]) => lengths.some((each) => each.name === name));
  const change = (values: Values) => {
    const next = { ...rules, ...values };
    // An option that no longer applies is hidden, and the server would refuse it if it stayed set.
    for (const option of setup.options) {
      if (!applies(option, next)) next[option.name] = defaults[option.name] ?? null;
    }
    const changed = Object.entries(next).filter(([name, value]) => preset[name] !== value);
    // A length that the player set is kept even if this preset has the same, since another may not.
    const length = lengthIn({ ...choice.changes, ...values });
    onChange({ changes: Object.fromEntries([...changed, ...length]) });
  };
  const choosePreset = (preset: string) =>
    onChange({ preset, changes: Object.fromEntries(lengthIn(choice.changes)) });
  return (
    <>
      <div class="presets">
        <RadioGroup
          label={words.variant}
          value={choice.preset}
          options={Object.keys(setup.presets).map((name) => [name, presets[name]?.[0] ?? name])}
          onChange={choosePreset}
        />
        <p class="small about">{presets[choice.preset]?.[1]}</p>
      </div>
      {!oneDeal && <Fields options={lengths} rules={rules} onChange={change} />}
      <HouseRules
        options={setup.options.filter(
          (each) => !each.match_length && !(oneDeal && each.match_bonus),
        )}
        rules={rules}
        changed={Object.keys(choice.changes)}
        onChange={change}
        onReset={() => onChange({ changes: {} })}
      />
    </>
  );
}
