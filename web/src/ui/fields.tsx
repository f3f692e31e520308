import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { setSettings, settings } from "../browser/settings";
import { t } from "../i18n";

interface RadioProps<T> {
  label: string;
  value: T | null;
  options: [value: T, label: string][];
  onChange: (value: T) => void;
  hideLabel?: boolean;
}

export function RadioGroup<T extends string>({
  label,
  value,
  options,
  onChange,
  hideLabel,
}: RadioProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLabel ? "sr-only" : ""}>{label}</legend>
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
  /** This says what an empty field means. Without it, a number is required. */
  empty?: string;
  onChange: (value: number | null) => void;
}

const numberIn = (input: HTMLInputElement) => (input.value ? input.valueAsNumber : null);

export function NumberField({ label, value, range, empty, onChange }: NumberProps) {
  const input = useRef<HTMLInputElement>(null);
  // Text that already means the value stays as it was typed, such as 00 on the way to 200.
  useLayoutEffect(() => {
    if (input.current && numberIn(input.current) !== value) input.current.value = `${value ?? ""}`;
  }, [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={input}
        type="number"
        inputMode="numeric"
        min={range[0]}
        max={range[1]}
        required={!empty}
        placeholder={empty}
        onInput={({ currentTarget }) => onChange(numberIn(currentTarget))}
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
        onInput={(event) => setSettings({ name: event.currentTarget.value })}
      />
    </label>
  );
}

export function SelectField(props: {
  label: string;
  value: string;
  options: string[][];
  required?: boolean;
  onChange: (value: string) => void;
}) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        required={props.required}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
