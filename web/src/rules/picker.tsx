import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Rules, Setup } from "../net/wire";
import { RadioGroup } from "../ui/fields";
import { changesTo, isLength, type Values } from "./edits";
import { allows, Fields, HouseRules } from "./house-rules";

export interface RulesChoice {
  preset: string;
  changes: Values;
}

export function restoreRules(setup: Setup, last: RulesChoice | null): RulesChoice {
  if (last && last.preset in setup.presets) return { preset: last.preset, changes: last.changes };
  return { preset: setup.default_preset, changes: {} };
}

export function presetName(preset: string): string {
  const presets: Record<string, string[]> = t.value.presets;
  return presets[preset]?.[0] ?? preset;
}

export const optionsText = (values: Values) =>
  Object.entries(values)
    .map(([option, value]) => `${option}=${value ?? "none"}`)
    .join(",");

export const rulesText = ({ preset, changes }: RulesChoice) => `${preset}:${optionsText(changes)}`;

/** Drops the changes that no option allows, such as a number that is only half typed. */
export function validChoice<T extends RulesChoice>(setup: Setup, choice: T): T {
  const valid = Object.entries(choice.changes).filter(([name, value]) =>
    setup.options.some((option) => option.name === name && allows(option, value)),
  );
  return { ...choice, changes: Object.fromEntries(valid) };
}

/** Gives the preset's rules with the form's changes. An invalid change is ignored. */
export const chosenRules = (setup: Setup, choice: RulesChoice) =>
  ({ ...setup.presets[choice.preset], ...validChoice(setup, choice).changes }) as Rules;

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
  const rules = { ...preset, ...choice.changes };
  const lengths = setup.options.filter((each) => each.match_length);
  // These outlast a preset under which they change nothing, or do not apply.
  const [edits, setEdits] = useState(choice.changes);
  const [beforeReset, setBeforeReset] = useState<Values | null>(null);
  const edit = (next: Values, dropped: Values | null = null) => {
    setEdits(next);
    setBeforeReset(dropped);
    onChange({ changes: changesTo(setup, choice.preset, next) });
  };
  const change = (values: Values) => {
    const kept = Object.entries({ ...edits, ...values }).filter(
      ([name, value]) => !(name in values) || preset[name] !== value || isLength(setup, name),
    );
    edit(Object.fromEntries(kept));
  };
  const choosePreset = (preset: string) =>
    onChange({ preset, changes: changesTo(setup, preset, edits) });
  return (
    <>
      <div class="presets">
        <RadioGroup
          label={words.variant}
          value={choice.preset}
          options={Object.keys(setup.presets).map((name) => [name, presetName(name)])}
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
        onReset={() => edit({}, edits)}
        onRestore={beforeReset && (() => edit(beforeReset))}
      />
    </>
  );
}
