/** Hides both hands between turns, for two players who pass one phone between them. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LastTurn } from "../board/opponent";
import { Face } from "../cards/card";
import { FACE_DOWN } from "../cards/deck";
import { t } from "../i18n";
import type { DealView, Snapshot } from "../net/wire";
import "./hand-over.css";

/** A phone may send only one of these before it takes the app switcher's picture of the page. */
const LEAVING = ["blur", "pagehide", "visibilitychange"];

interface HandOverProps {
  snapshot: Snapshot;
  deal: DealView;
  /** This is the board, which is drawn only once its player has asked for it. */
  children: ComponentChildren;
}

export function HandOver({ snapshot, deal, children }: HandOverProps) {
  // While a knock is on its way to the server, the phone stays with the knocker.
  const seat = deal.phase === "over" ? snapshot.seat : deal.turn;
  const turn = `${deal.number} ${seat} ${deal.history.findLastIndex((move) => move.seat !== seat)}`;
  // This is never stored, so that a reload or Back hides the cards too.
  const [shown, show] = useState<string | null>(null);
  useEffect(() => {
    const hide = () => show(null);
    for (const type of LEAVING) addEventListener(type, hide);
    return () => {
      for (const type of LEAVING) removeEventListener(type, hide);
    };
  }, []);
  if (shown === turn && seat === snapshot.seat) return children;
  return <Cover key={turn} {...{ snapshot, deal, seat }} onShow={() => show(turn)} />;
}

function Cover(props: { snapshot: Snapshot; deal: DealView; seat: number; onShow: () => void }) {
  const { snapshot, deal, seat, onShow } = props;
  const words = t.value.handOver;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const name = (at: number) => snapshot.players[at]?.name ?? "";
  return (
    <section class="hand-over" data-screen data-guarded>
      <div class="previous">
        <bdi>{name(1 - seat)}</bdi>
        <LastTurn deal={deal} seat={1 - seat} />
      </div>
      <div class="hidden-hand" aria-hidden="true">
        {[-2, -1, 0, 1, 2].map((place) => (
          <span key={place} class="card" style={{ "--place": place }}>
            <Face card={FACE_DOWN} />
          </span>
        ))}
      </div>
      <h2 ref={heading} tabIndex={-1}>
        {words.title(name(seat))}
      </h2>
      <p>{words.pass}</p>
      <button type="button" class="button gold large" onClick={onShow}>
        {words.show}
      </button>
    </section>
  );
}
