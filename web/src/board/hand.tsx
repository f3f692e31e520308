import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { moveCard, slotsFor } from "../cards/arrange";
import { cardName, Face } from "../cards/card";
import { FACE_DOWN } from "../cards/deck";
import { t } from "../i18n";
import { useReordering } from "./animation";
import { type Drag, isOver, startDrag } from "./drag";
import { type Mark, MarkIcon, markClass } from "./mark";

const narrow = matchMedia("(max-width: 599px) and (orientation: portrait)");
const twoRows = signal(narrow.matches);
narrow.addEventListener("change", () => {
  twoRows.value = narrow.matches;
});

const PILE_MARGIN_PX = 28;
const TAP_SLOP_PX = 24;

interface HandProps {
  groups: string[][];
  melds: string[][];
  newCard: string | null;
  selected: string | null;
  markOf: (card: string) => Mark | null;
  canDiscard: (card: string) => boolean;
  onSelect: (card: string | null) => void;
  onDiscard: (card: string) => void;
  onReorder: (order: string[]) => void;
}

export const focusCard = (card: string | null | undefined) =>
  document.querySelector<HTMLElement>(`.hand [data-card="${card}"]`)?.focus();

export function Hand(props: HandProps) {
  const words = t.value;
  const element = useRef<HTMLFieldSetElement>(null);
  const [drag, setDrag] = useState<{
    card: string;
    point: Drag;
    to: number;
    onPile: boolean;
  } | null>(null);
  const [visited, setVisited] = useState<string | null>(null);
  // A drag outlives renders, and must end with the position as it is by then.
  const latest = useRef(props);
  latest.current = props;

  const order = props.groups.flat();
  const slots = slotsFor(props.groups, twoRows.value);
  const shown = drag && order.includes(drag.card) ? moveCard(order, drag.card, drag.to) : order;
  const tabStop = [visited, props.newCard, order[0]].find((card) => card && order.includes(card));
  useReordering(element, String(order));

  const toggle = (card: string) =>
    latest.current.onSelect(card === latest.current.selected ? null : card);

  const press = (event: PointerEvent, card: string) => {
    const boxes = order.map((each) =>
      element.current?.querySelector(`[data-card="${each}"]`)?.getBoundingClientRect(),
    );
    const from = order.indexOf(card);
    const dropTarget = (point: Drag) => {
      const [x, y] = [(boxes[from]?.x ?? 0) + point.dx, (boxes[from]?.y ?? 0) + point.dy];
      const gaps = boxes.map((box) => (box ? Math.hypot(box.x - x, box.y - y) : Infinity));
      const onPile = latest.current.canDiscard(card) && isOver(point, "pile", PILE_MARGIN_PX);
      const inHand = !onPile && isOver(point, "hand", PILE_MARGIN_PX);
      return { card, point, onPile, to: inHand ? gaps.indexOf(Math.min(...gaps)) : from };
    };
    startDrag(
      event,
      (point) => setDrag(dropTarget(point)),
      (point) => {
        const target = point && dropTarget(point);
        setDrag(null);
        if (target?.onPile) latest.current.onDiscard(card);
        else if (target && target.to !== from)
          latest.current.onReorder(moveCard(order, card, target.to));
        else if (point && Math.hypot(point.dx, point.dy) < TAP_SLOP_PX) toggle(card);
      },
    );
  };

  const key = (event: KeyboardEvent, card: string) => {
    const at = order.indexOf(card);
    const targets: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target !== undefined) {
      const to = (target + order.length) % order.length;
      if (event.shiftKey) props.onReorder(moveCard(order, card, to));
      else focusCard(order[to]);
    } else if (event.key === "Enter" && card === props.selected) {
      props.onDiscard(card);
    } else return;
    event.preventDefault();
  };

  return (
    <fieldset
      ref={element}
      class={`hand ${twoRows.value ? "two-rows" : ""} ${drag?.onPile ? "over-pile" : ""}`}
      aria-label={words.yourHand}
      data-place="hand"
    >
      {order.map((card) => {
        const point = drag?.card === card ? drag.point : null;
        const place = (point ? order : shown).indexOf(card);
        const melded = props.melds.findIndex((meld) => meld.includes(card)) + 1;
        const isNew = card === props.newCard;
        const mark = props.markOf(card);
        const notes = [
          card === FACE_DOWN ? words.faceDown : cardName(card),
          melded && words.inMeld(melded),
          isNew && words.justPicked,
          mark && { hint: words.coach.hint, ...words.puzzles.marks }[mark],
        ];
        return (
          <button
            key={card}
            type="button"
            class={`card ${melded ? "melded" : ""} ${isNew ? "new" : ""} ${point ? "dragged" : ""} ${markClass(mark)}`}
            style={{
              "--row": slots[place]?.row,
              "--steps": slots[place]?.steps,
              "--gaps": slots[place]?.gaps,
              "--row-steps": slots[place]?.rowSteps,
              "--row-gaps": slots[place]?.rowGaps,
              "--place": place,
              translate: point ? `${point.dx}px ${point.dy}px` : "",
            }}
            data-card={card}
            data-from="stock"
            data-guarded={(card === props.selected && props.canDiscard(card)) || undefined}
            aria-label={notes.filter(Boolean).join(", ")}
            aria-pressed={card === props.selected}
            tabIndex={card === tabStop ? 0 : -1}
            onFocus={() => setVisited(card)}
            onClick={() => toggle(card)}
            onPointerDown={(event) => press(event, card)}
            onKeyDown={(event) => key(event, card)}
          >
            <Face card={card} />
            <MarkIcon mark={mark} />
          </button>
        );
      })}
    </fieldset>
  );
}
