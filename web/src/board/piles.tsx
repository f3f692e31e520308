import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Chip, cardName, Face } from "../cards/card";
import { FACE_DOWN } from "../cards/deck";
import { t } from "../i18n";
import type { Action, DealView, Rules } from "../net/wire";
import { type Drag, isOver, startDrag } from "./drag";
import { type Mark, MarkIcon, markClass } from "./mark";
import { stockWarning } from "./prompt";

/** Shows the knock limit, since the upcard itself may be gone. */
export function Limit({ rules, deal }: { rules: Rules; deal: DealView }) {
  const words = t.value;
  return (
    <section class="limit" aria-label={words.knockLimit}>
      <span class="label">{words.knockLimit}</span>
      <strong class={deal.knock_limit ? "number" : ""}>
        {deal.knock_limit || words.ginOnly(rules)}
      </strong>
      <span class="label">
        {words.upcard} <Chip card={deal.upcard} />
      </span>
      {deal.doubled && <span class="label warning">{words.doubled}</span>}
    </section>
  );
}

interface PilesProps {
  deal: DealView;
  seat: number;
  markOf: (action: Action) => Mark | null;
  onDraw: (() => void) | null;
  onTake: (() => void) | null;
  onDiscard: (() => void) | null;
}

export function Piles({ deal, seat, markOf, onDraw, onTake, onDiscard }: PilesProps) {
  const words = t.value;
  const top = deal.discards.at(-1);
  const last = deal.history.at(-1);
  const byOpponent = last?.seat !== seat && last?.card === top;
  return (
    <div class="piles" data-guarded>
      <Pile
        place="stock"
        label={words.stockLabel(deal.stock_count)}
        caption={`${words.stock}: ${deal.stock_count}`}
        warning={stockWarning(deal)}
        mark={markOf("draw")}
        onPick={onDraw}
        onClick={onDraw}
      >
        {["under", "over"].map((layer) => (
          <span key={layer} class="card">
            <Face card={FACE_DOWN} />
          </span>
        ))}
      </Pile>
      <Pile
        place="pile"
        label={`${words.discardPile}: ${top ? cardName(top) : words.empty}`}
        caption={words.discardPile}
        warning={null}
        mark={markOf("take")}
        onPick={onTake}
        onClick={onTake ?? onDiscard}
      >
        {deal.discards.slice(-2).map((card) => (
          <span
            key={card}
            class="card"
            data-card={card}
            data-from={last ? (byOpponent ? "opponent" : "") : "stock"}
          >
            <Face card={card} />
          </span>
        ))}
      </Pile>
    </div>
  );
}

interface PileProps {
  place: string;
  label: string;
  caption: string;
  warning: string | null;
  mark: Mark | null;
  /** Called when the top card is dragged to the hand. */
  onPick: (() => void) | null;
  onClick: (() => void) | null;
  children: ComponentChildren;
}

function Pile({ place, label, caption, warning, mark, onPick, onClick, children }: PileProps) {
  const [point, setPoint] = useState<Drag | null>(null);
  const release = (drop: Drag | null) => {
    setPoint(null);
    if (drop && isOver(drop, "hand", 40)) onPick?.();
  };
  return (
    <div class="pile">
      <button
        type="button"
        class={`${point ? "dragging" : ""} ${markClass(mark)}`}
        style={{ "--drag": point ? `${point.dx}px ${point.dy}px` : "" }}
        data-place={place}
        aria-label={label}
        aria-disabled={!onClick}
        onClick={() => onClick?.()}
        onPointerDown={(event) => onPick && startDrag(event, setPoint, release)}
      >
        <MarkIcon mark={mark} />
        {children}
      </button>
      <span class="label" aria-hidden="true">
        {caption}
      </span>
      {warning && <span class="label warning">{warning}</span>}
    </div>
  );
}
