import type { Rules, Setup } from "../net/wire";
import { Choice } from "../ui/fields";
import { t } from "../words";
import { HouseRules, MatchLength } from "./house-rules";

export interface WishedRules {
  preset: string;
  changes: Partial<Rules>;
}

export function knownRules(setup: Setup, last: WishedRules | null): WishedRules {
  const known = last && last.preset in setup.presets;
  return known ? { preset: last.preset, changes: last.changes } : { preset: "romi", changes: {} };
}

export function rulesText({ preset, changes }: WishedRules): string {
  const options = Object.entries(changes).map(([option, value]) => `${option}=${value ?? "none"}`);
  return `${preset}:${options.join(",")}`;
}

interface PickerProps {
  setup: Setup;
  wished: WishedRules;
  onChange: (change: Partial<WishedRules>) => void;
}

export function RulesPicker({ setup, wished, onChange }: PickerProps) {
  const words = t.value;
  const presets: Record<string, [name: string, about: string]> = words.presets;
  const preset = setup.presets[wished.preset] as Rules;
  const rules = { ...preset, ...wished.changes };
  const change = (options: Partial<Rules>) => {
    const all = Object.entries({ ...wished.changes, ...options });
    const changed = all.filter(([key, value]) => preset[key as keyof Rules] !== value);
    onChange({ changes: Object.fromEntries(changed) });
  };
  return (
    <>
      <div>
        <Choice
          label={words.variant}
          value={wished.preset}
          options={Object.keys(setup.presets).map((name) => [name, presets[name]?.[0] ?? name])}
          onChange={(name) => onChange({ preset: name, changes: {} })}
        />
        <p class="small about">{presets[wished.preset]?.[1]}</p>
      </div>
      <MatchLength rules={rules} onChange={change} />
      <HouseRules
        rules={rules}
        changed={Object.keys(wished.changes)}
        onChange={change}
        onReset={() => onChange({ changes: {} })}
      />
    </>
  );
}
