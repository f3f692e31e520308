import { t } from "../i18n";

interface CardsFieldProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

/** Lets cards be typed, beside a grid in which they can be tapped. */
export function CardsField({ label, value, onChange }: CardsFieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={500}
        placeholder={t.value.pad.cardsExample}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
