import { useState } from "preact/hooks";
import { cardName, cardText, suitClass } from "./card";
import { DECK } from "./deck";
import "./grid.css";

interface GridProps {
  label: string;
  chosen: string[];
  /** These cards are somewhere else, which `takenLabel` names. */
  taken?: string[];
  takenLabel?: string;
  disabled?: boolean;
  onPick: (card: string) => void;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/** Up and down stay in the column, however many columns the window has room for. */
function moveFocus(event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const cell = event.currentTarget as HTMLButtonElement;
  const sideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
  const cells = [...(cell.parentElement?.querySelectorAll("button") ?? [])].filter(
    (each) => sideways || each.offsetLeft === cell.offsetLeft,
  );
  cells.at((cells.indexOf(cell) + step) % cells.length)?.focus();
}

/** Offers all 52 cards. Tab stops here once, and the arrows move within. */
export function CardGrid({ label, chosen, taken = [], takenLabel, disabled, onPick }: GridProps) {
  const [stop, setStop] = useState(0);
  return (
    <fieldset class="card-grid" aria-label={label} disabled={disabled} data-guarded>
      <div>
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
            onKeyDown={moveFocus}
            onClick={() => onPick(card)}
            data-face={cardText(card, "\n")}
          />
        ))}
      </div>
    </fieldset>
  );
}
