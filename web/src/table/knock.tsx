import { useState } from "preact/hooks";
import { Chip, Spread } from "../cards/card";
import type { Discard, Laid } from "../net/wire";
import { Dialog } from "../ui/dialog";
import { t } from "../words";
import type { Move } from "./preview";

/** Shows what a knock would lay down, before anything is sent. */
export function KnockPreview(props: {
  choice: Discard;
  onKnock: (move: Move) => void;
  onClose: () => void;
}) {
  const words = t.value;
  const { card, knocks } = props.choice;
  const [chosen, setChosen] = useState(0);
  const layout = knocks[chosen];
  const gin = layout?.deadwood === 0;
  const footer = (
    <>
      <button type="button" class="button" onClick={props.onClose}>
        {words.cancel}
      </button>
      <button
        type="button"
        class="button gold"
        autofocus
        onKeyDown={(event) => event.repeat && event.preventDefault()}
        onClick={() => props.onKnock({ action: "knock", card, melds: layout?.melds })}
      >
        {gin ? words.confirmGin : words.confirmKnock(layout?.deadwood ?? 0)}
      </button>
    </>
  );
  return (
    <Dialog title={gin ? words.gin : words.knock} onClose={props.onClose} footer={footer}>
      <p>
        {words.youDiscard} <Chip card={card} />
      </p>
      <Layouts
        legend={knocks.length > 1 ? words.chooseLayout : words.youLayDown}
        layouts={knocks}
        chosen={chosen}
        onChoose={setChosen}
      />
    </Dialog>
  );
}

interface LayoutsProps {
  legend: string;
  layouts: Laid[];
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
