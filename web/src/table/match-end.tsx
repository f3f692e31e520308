import { useEffect, useRef, useState } from "preact/hooks";
import { FriendStatus } from "../board/opponent";
import { go, Link } from "../browser/route";
import { DealMark, isAlarming } from "../fair/mark";
import type { Verdict } from "../fair/verdict";
import { CardsAndPlay } from "../finish/cards-and-play";
import { Confetti } from "../finish/confetti";
import { Details } from "../finish/details";
import { Highlights } from "../finish/highlights";
import { MatchResult } from "../finish/match-result";
import { FinishScreen } from "../finish/screen";
import { nameOf, t } from "../i18n";
import { StepUp, useLevelAfter } from "../level/after-match";
import { BadgeLink } from "../level/badge";
import { matchRemoval, RemoveDialog } from "../lists/remove";
import type { MatchEnd as End, Seated, Snapshot } from "../net/wire";
import { useFinalReview } from "../review/final-review";
import { OpenReview } from "../review/open";
import { refreshLists } from "../saved/lists";
import { matchAt } from "../saved/matches";
import { ContinueButton } from "../ui/continue-button";
import { DownloadRecord } from "./menu";
import type { Session } from "./session";
import { playersOf, Sheet } from "./sheet";

interface MatchEndProps {
  session: Session;
  snapshot: Snapshot;
  matchEnd: End;
  opponent: Seated;
  /** This goes back to the last deal's showdown, if it had one. */
  onShowdown: (() => void) | null;
}

export function MatchEnd({ session, snapshot, matchEnd, opponent, onShowdown }: MatchEndProps) {
  const words = t.value;
  const { seat, offer, rematch, practice, one_device } = snapshot;
  const players = playersOf(snapshot);
  const won = matchEnd.winner !== null && (one_device || matchEnd.winner === seat);
  const left = snapshot.left.includes(1 - seat);
  const { table, triedFrom } = session.seat;
  const scored = snapshot.sheet.length > 0;
  // Practice replays moves that were made before, so its review does not tell how it was played.
  const coached = scored && !practice;
  const review = useFinalReview(coached ? session.seat : null);
  const level = useLevelAfter(table);

  // A rematch that is agreed now begins now; an old one is only a link.
  const agreedBefore = useRef(rematch);
  // The player may have removed an old rematch, or moved it to another device.
  const canRematch = agreedBefore.current ? matchAt(rematch) : !left;
  useEffect(() => {
    if (rematch && !agreedBefore.current) go(`/t/${rematch}`);
  }, [rematch]);

  // The first page, the level and the reviews in the background go by the list.
  useEffect(() => void refreshLists().catch(() => {}), [snapshot.position, !review.overview]);

  // A tab in the background shows its result to nobody.
  useEffect(() => {
    const markSeen = () => document.hidden || session.markSeen();
    markSeen();
    document.addEventListener("visibilitychange", markSeen);
    return () => document.removeEventListener("visibilitychange", markSeen);
  }, [snapshot]);

  const footer = (
    <>
      {scored && (
        <OpenReview saved={session.seat} seat={seat} deal={practice ? 1 : undefined} short />
      )}
      <Details>
        <Sheet snapshot={snapshot} verdicts={session.verdicts.value} allMarks />
        <DownloadRecord seat={session.seat} />
        <RemoveMatch table={table} snapshot={snapshot} />
        {opponent.seed && <p class="small">{words.botSeed(opponent.seed)}</p>}
      </Details>
      {triedFrom ? (
        <ContinueButton label={words.coach.backToReview} onClick={() => go(triedFrom)} />
      ) : offer !== seat && !practice && canRematch ? (
        <ContinueButton
          label={agreedBefore.current ? words.finish.toRematch : words.finish.playAgain}
          onClick={() => (rematch ? go(`/t/${rematch}`) : session.submit("rematch"))}
        />
      ) : (
        <Link to="/" class="button light">
          {words.home}
        </Link>
      )}
    </>
  );
  const notes = (
    <>
      <Alarms snapshot={snapshot} verdicts={session.verdicts.value} />
      {!opponent.bot && !one_device && <Friend {...{ session, snapshot, opponent }} />}
      <StepUp found={level} />
    </>
  );
  return (
    <FinishScreen class="match-end" notes={notes} footer={footer}>
      <MatchResult {...{ players, snapshot, won, onShowdown }} end={matchEnd} />
      {coached && (
        <div class="coach-says" aria-busy={!review.overview && !review.error}>
          <CardsAndPlay players={players} review={review} />
          {!review.error &&
            (one_device ? [0, 1] : [seat]).map((at) => (
              <Highlights key={at} players={players} seat={at} review={review} />
            ))}
          {!one_device && !review.error && <BadgeLink found={level} />}
        </div>
      )}
      {won && <Confetti table={table} />}
    </FinishScreen>
  );
}

/** Shows each warning that a deal's mark gave, once, with the deals that had it. */
function Alarms({ snapshot, verdicts }: { snapshot: Snapshot; verdicts: Record<number, Verdict> }) {
  const deals = Object.keys(verdicts).map(Number);
  return [...new Set(Object.values(verdicts))].filter(isAlarming).map((verdict) => {
    const marked = deals.filter((number) => verdicts[number] === verdict);
    const deal = { number: marked[0] ?? 0, showdown: null };
    return (
      <div key={verdict} class="error alarm">
        <DealMark snapshot={snapshot} deal={deal} verdict={verdict} />
        {t.value.finish.inDeals(marked)}
      </div>
    );
  });
}

/** Says whether the friend is still there, and how an offer of a rematch stands. */
function Friend(props: Pick<MatchEndProps, "session" | "snapshot" | "opponent">) {
  const words = t.value;
  const { seat, offer, declined, left, rematch } = props.snapshot;
  const name = nameOf(props.opponent);
  const offered = offer === seat ? words.rematchOffered : words.wantsRematch(name);
  const answer = declined === 1 - seat ? words.declinedOffer(name) : null;
  const gone = left.includes(1 - seat) && !rematch;
  const note = gone ? words.player.hasLeft(name) : offer === null ? answer : offered;
  return (
    <div class={note ? "notice" : "no-note"}>
      <FriendStatus player={props.opponent} note={note} />
      {offer !== null && (
        <button type="button" class="button" onClick={() => props.session.submit("decline")}>
          {offer === seat ? words.withdrawOffer : words.declineOffer}
        </button>
      )}
    </div>
  );
}

function RemoveMatch({ table, snapshot }: { table: string; snapshot: Snapshot }) {
  const [asking, setAsking] = useState(false);
  const removal = matchRemoval(table, snapshot);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        {t.value.forgetMatch}
      </button>
      {asking && removal && (
        <RemoveDialog
          {...removal}
          onClose={() => setAsking(false)}
          onRemoved={() => go("/", "replaceState")}
        />
      )}
    </>
  );
}
