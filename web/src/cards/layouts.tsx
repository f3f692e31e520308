import { t } from "../i18n";
import type { LaidOutHand } from "../net/wire";
import { Spread } from "./card";

interface LayoutsProps {
  legend: string;
  layouts: LaidOutHand[];
  chosen: number;
  onChoose: (index: number) => void;
}

export function Layouts({ legend, layouts, chosen, onChoose }: LayoutsProps) {
  return (
    <fieldset class="layouts">
      <legend>{legend}</legend>
      {layouts.map(({ melds, loose, deadwood }, index) => (
        <label key={String(melds)}>
          <input
            type="radio"
            name="layout"
            checked={index === chosen}
            onChange={() => onChoose(index)}
          />
          <Spread melds={melds} loose={loose} />
          <span class="small">{t.value.deadwoodIs(deadwood)}</span>
        </label>
      ))}
    </fieldset>
  );
}
