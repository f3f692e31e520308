import { useState } from "preact/hooks";
import { cardName, cardText, suitClass } from "./card";
import { DECK, RANKS } from "./deck";

interface GridProps {
  label: string;
  chosen: string[];
  /** These cards are somewhere else, which `takenLabel` names. */
  taken?: string[];
  takenLabel?: string;
  disabled?: boolean;
  onPick: (card: string) => void;
}

const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -RANKS.length,
  ArrowDown: RANKS.length,
};

/** Offers all 52 cards. Tab stops here once, and the arrows move within. */
export function CardGrid({ label, chosen, taken = [], takenLabel, disabled, onPick }: GridProps) {
  const [stop, setStop] = useState(0);
  const key = (event: KeyboardEvent, place: number) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const cells = (event.currentTarget as HTMLElement).parentElement?.children;
    (cells?.[(place + step + DECK.length) % DECK.length] as HTMLElement | undefined)?.focus();
  };
  return (
    <fieldset class="deck" aria-label={label} disabled={disabled}>
      {DECK.map((card, place) => (
        <button
          key={card}
          type="button"
          class={`${suitClass(card)} ${taken.includes(card) ? "taken" : ""}`}
          value={card}
          aria-label={cardName(card) + (taken.includes(card) ? `, ${takenLabel}` : "")}
          aria-pressed={chosen.includes(card)}
          tabIndex={place === stop ? 0 : -1}
          onFocus={() => setStop(place)}
          onKeyDown={(event) => key(event, place)}
          onClick={() => onPick(card)}
          data-face={cardText(card, "\n")}
        />
      ))}
    </fieldset>
  );
}
