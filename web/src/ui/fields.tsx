import { useId } from "preact/hooks";
import { Refusal } from "../net/api";
import { choose, settings } from "../settings";
import { t } from "../words";

interface ChoiceProps<T> {
  label: string;
  value: T | null;
  options: [value: T, label: string][];
  onChange: (value: T) => void;
  hideLabel?: boolean;
}

/** Radio buttons, drawn as one bar. */
export function Choice<T extends string>({
  label,
  value,
  options,
  onChange,
  hideLabel,
}: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLabel ? "unseen" : ""}>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle(props: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}) {
  return (
    <label class="toggle">
      <span>{props.label}</span>
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface NumberProps {
  label: string;
  value: number | null;
  range: [min: number, max: number];
  /** What an empty field means; without it, a number is required. */
  empty?: string;
  onChange: (value: number | null) => void;
}

export function NumberField({ label, value, range, empty, onChange }: NumberProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        min={range[0]}
        max={range[1]}
        required={!empty}
        placeholder={empty}
        value={value ?? ""}
        onInput={({ currentTarget }) =>
          onChange(currentTarget.value ? currentTarget.valueAsNumber : null)
        }
      />
    </label>
  );
}

export function NameField({ placeholder }: { placeholder: string }) {
  return (
    <label class="field">
      <span>{t.value.yourName}</span>
      <input
        type="text"
        maxLength={40}
        autocomplete="nickname"
        placeholder={placeholder}
        value={settings.value.name}
        onInput={(event) => choose({ name: event.currentTarget.value })}
      />
    </label>
  );
}

/** An hourly allowance takes longer to come back than anyone would guess. */
function whenAgain({ code, params: { rate, seconds } }: Refusal): string | null {
  if (code !== "too_fast" || (rate !== "tables" && rate !== "reviews")) return null;
  return t.value.usedUp[rate](Math.ceil(Number(seconds) / 60));
}

/** For a bare code, the page's own words. For a refusal, the library's if it has any. */
export function Trouble({ code }: { code: string | Refusal | null }) {
  if (!code) return null;
  const problems: Record<string, string> = t.value.problems;
  const refusal = typeof code === "string" ? new Refusal(code) : code;
  const cause = refusal.words[settings.value.language];
  const sentence = cause && `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
  return (
    <p class="trouble" role="alert">
      {sentence ?? whenAgain(refusal) ?? problems[refusal.code] ?? problems.unknown}
    </p>
  );
}
