import { useEffect, useRef, useState } from "preact/hooks";
import type { DealView, Snapshot } from "../net/wire";
import { nameOf, t } from "../words";
import { Board } from "./board";
import { MatchEnd } from "./match-end";
import { useMotion } from "./motion";
import { Presence } from "./opponent";
import { Panel } from "./panel";
import type { Session } from "./session";
import { Showdown } from "./showdown";
import { useSounds } from "./sound";
import { TicketLink } from "./ticket";

const STRAY_TAP_MS = 600;

/** What lies on the table: an invitation, a running deal, the end of one, or the match's result. */
export function Scene({ session, snapshot }: { session: Session; snapshot: Snapshot }) {
  const root = useRef<HTMLElement>(null);
  const deal = session.deal.value;
  // A position that is only being restored is not dealt again.
  useMotion(root, root.current !== null || deal?.history.length === 0);
  useSounds(deal, snapshot.seat);
  return (
    <main ref={root}>
      <Content session={session} snapshot={snapshot} deal={deal} />
    </main>
  );
}

function Content({
  session,
  snapshot,
  deal,
}: {
  session: Session;
  snapshot: Snapshot;
  deal: DealView | null;
}) {
  const words = t.value;
  const { seat, end, shuffle } = snapshot;
  const opponent = snapshot.players[1 - seat];
  const [dismissed, setDismissed] = useState(false);

  if (end && (dismissed || end.ending !== "points"))
    return <MatchEnd session={session} snapshot={snapshot} end={end} />;
  if (!opponent) {
    return (
      <Panel key="invite" class="invite" title={words.inviteTitle}>
        <TicketLink seat={session.seat} purpose="invite" />
      </Panel>
    );
  }
  const waiting = !opponent.bot && (
    <p class="waiting" role="status">
      {words.waitingFor(nameOf(opponent))} <Presence player={opponent} />
    </p>
  );
  if (!deal) return waiting || null;
  if (!deal.showdown) {
    const onMove = session.play.bind(session);
    return (
      <Board
        key={deal.number}
        table={session.seat.table}
        deal={deal}
        seat={seat}
        opponent={opponent}
        onMove={onMove}
      />
    );
  }
  return (
    <Showdown
      key={deal.number}
      snapshot={snapshot}
      ending={deal.showdown}
      verdict={session.verdicts.value[deal.number] ?? "unchecked"}
    >
      {(shuffle?.deal === session.readyFor.value && waiting) || (
        <Onward
          label={end ? words.seeResult : words.nextDeal}
          onClick={() => (end ? setDismissed(true) : session.nextDeal())}
        />
      )}
    </Showdown>
  );
}

/** It appears where Draw and Discard were, so at first it ignores a tap that was meant for them. */
function Onward({ label, onClick }: { label: string; onClick: () => void }) {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), STRAY_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button
      type="button"
      class="button primary"
      aria-disabled={!armed}
      onClick={() => armed && onClick()}
    >
      {label}
    </button>
  );
}
