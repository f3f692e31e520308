import { useEffect, useRef, useState } from "preact/hooks";
import { useCardAnimation } from "../board/animation";
import { Board } from "../board/board";
import type { Move } from "../board/move";
import { go } from "../browser/route";
import { HintBubble, type HintState } from "../coach/hint";
import { useWarning } from "../coach/warning";
import { t } from "../i18n";
import type { DealView, Snapshot } from "../net/wire";
import { forgetTable } from "../saved/tokens";
import { BeforeFirstDeal } from "./before-deal";
import { DailyResult } from "./daily-result";
import { useMeanwhile } from "./deadline";
import { HandOver } from "./hand-over";
import { MatchEnd } from "./match-end";
import { Panel } from "./panel";
import type { Session } from "./session";
import { Showdown } from "./showdown";
import { useSounds } from "./sound";
import { TicketLink } from "./ticket";

const KNOCK_MS = 1200;

interface SceneProps {
  session: Session;
  snapshot: Snapshot;
}

interface Help {
  hint: HintState;
  /** This names the decision that the player faces, if the coach may help with it. */
  turn: string | null;
}

/** Shows an invitation, a running deal, a showdown or the match's result. */
export function Scene({ session, snapshot, hint, turn }: SceneProps & Help) {
  const root = useRef<HTMLElement>(null);
  const deal = session.deal.value;
  const knocking = useKnockPause(deal, snapshot.seat) && !snapshot.one_device;
  const play = session.play.bind(session);
  const warning = useWarning({ seat: session.seat, turn, position: snapshot.position, play });
  // A position that is only being restored is not dealt again.
  useCardAnimation(root, root.current !== null || deal?.history.length === 0);
  useSounds(deal, snapshot.seat);
  return (
    // On the device, a move shows only once it is saved.
    <main
      ref={root}
      aria-busy={(STANDALONE && session.unsent.value) || warning.checking || undefined}
    >
      <Content {...{ session, snapshot, deal, knocking, hint }} onMove={warning.play} />
      {warning.dialog}
    </main>
  );
}

/** Is true for a moment after the opponent knocks, so that it is seen before the showdown. */
function useKnockPause(deal: DealView | null, seat: number): boolean {
  const watched = useRef(0);
  const [shown, setShown] = useState(0);
  if (deal && !deal.showdown) watched.current = deal.number;
  const knocking =
    deal?.showdown?.knocker === 1 - seat &&
    deal.number === watched.current &&
    deal.number !== shown;
  useEffect(() => {
    const timer = knocking ? setTimeout(() => setShown(watched.current), KNOCK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [knocking]);
  return knocking;
}

interface ContentProps extends SceneProps {
  deal: DealView | null;
  knocking: boolean;
  hint: HintState;
  onMove: (move: Move, confirmed?: boolean) => void;
}

function Content({ session, snapshot, deal, knocking, hint, onMove }: ContentProps) {
  const { seat, end } = snapshot;
  const opponent = snapshot.players[1 - seat];
  // A match that is over when it is opened begins with its result.
  const [chosen, choose] = useState<"result" | "showdown" | null>(end && "result");
  const meanwhile = useMeanwhile({ session, snapshot });
  if (!opponent) return <Invitation session={session} snapshot={snapshot} />;

  const ready = session.readyFor.value > (deal?.number ?? 0);
  const resigned = end?.ending === "resignation" && (end.winner !== seat || snapshot.one_device);
  const abandoned = end?.ending === "timeout" || end?.ending === "called_off";
  const movedOn = snapshot.offer === seat || snapshot.rematch !== null;
  const skipsShowdown = chosen ? chosen === "result" : ready || resigned || abandoned || movedOn;
  if (end && (skipsShowdown || !deal?.showdown)) {
    const { daily } = snapshot;
    if (daily)
      return (
        <DailyResult {...{ session, snapshot, daily }} onShowdown={() => choose("showdown")} />
      );
    return (
      <MatchEnd
        session={session}
        snapshot={snapshot}
        matchEnd={end}
        opponent={opponent}
        onShowdown={deal?.showdown ? () => choose("showdown") : null}
      />
    );
  }
  if (!deal) return <BeforeFirstDeal snapshot={snapshot} opponent={opponent} footer={meanwhile} />;
  if (!deal.showdown || knocking) {
    const board = (
      <Board
        key={`${deal.number} ${seat} ${snapshot.take_backs}`}
        table={session.seat.table}
        rules={snapshot.rules}
        deal={deal}
        seat={seat}
        opponent={opponent}
        onMove={onMove}
        meanwhile={meanwhile}
        hinted={hint.answer?.choices[0]?.move}
      >
        <HintBubble hint={hint} rules={snapshot.rules} />
      </Board>
    );
    return snapshot.one_device ? <HandOver {...{ snapshot, deal }}>{board}</HandOver> : board;
  }
  return (
    <Showdown
      key={deal.number}
      session={session}
      snapshot={snapshot}
      deal={deal.number}
      ending={deal.showdown}
      opponent={opponent}
      meanwhile={meanwhile}
      onResult={() => choose("result")}
    />
  );
}

function Invitation({ session, snapshot }: SceneProps) {
  const words = t.value;
  useEffect(() => {
    if (!snapshot.end) return;
    forgetTable(session.seat.table);
    go("/", "replaceState");
  }, [snapshot.end]);
  const cancel = (
    <button type="button" class="button" onClick={() => session.submit("cancel")}>
      {words.cancelInvitation}
    </button>
  );
  return (
    <Panel class="invite" title={words.inviteTitle} footer={cancel}>
      <TicketLink seat={session.seat} purpose="invite" />
    </Panel>
  );
}
