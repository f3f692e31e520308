import { useEffect, useRef, useState } from "preact/hooks";
import { FriendStatus } from "../board/opponent";
import { go, Link } from "../browser/route";
import { nameOf, t } from "../i18n";
import { matchRemoval, RemoveDialog } from "../lists/remove";
import type { MatchEnd as End, Seated, Snapshot } from "../net/wire";
import { OpenReview } from "../review/open";
import { refreshLists } from "../saved/lists";
import { matchAt } from "../saved/matches";
import { ContinueButton } from "../ui/continue-button";
import { DownloadRecord } from "./menu";
import { Panel } from "./panel";
import type { Session } from "./session";
import { Sheet } from "./sheet";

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
  const { seat, offer, rematch } = snapshot;
  const name = nameOf(opponent);
  const won = matchEnd.winner === seat;
  const left = snapshot.left.includes(1 - seat);
  const { triedFrom } = session.seat;
  const winner = won ? words.youWon : words.theyWon(name);
  const result = matchEnd.winner === null ? words.player.calledOff : winner;

  // A rematch that is agreed now begins now; an old one is only a link.
  const agreedBefore = useRef(rematch);
  // The player may have removed an old rematch, or moved it to another device.
  const canRematch = agreedBefore.current ? matchAt(rematch) : !left;
  useEffect(() => {
    if (rematch && !agreedBefore.current) go(`/t/${rematch}`);
  }, [rematch]);

  // The first page and the reviews in the background go by the list.
  useEffect(() => void refreshLists().catch(() => {}), [snapshot.position]);

  // A tab in the background shows its result to nobody.
  useEffect(() => {
    const markSeen = () => document.hidden || session.markSeen();
    markSeen();
    document.addEventListener("visibilitychange", markSeen);
    return () => document.removeEventListener("visibilitychange", markSeen);
  }, [snapshot]);

  // A long match's last lines are the ones that explain its result.
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current?.querySelector("tfoot")?.scrollIntoView({ block: "nearest" }), []);

  const footer = (
    <>
      {offer === null ? (
        <Link to="/" class="button">
          {words.home}
        </Link>
      ) : (
        <button type="button" class="button" onClick={() => session.submit("decline")}>
          {offer === seat ? words.withdrawOffer : words.declineOffer}
        </button>
      )}
      {triedFrom && (
        <ContinueButton label={words.coach.backToReview} onClick={() => go(triedFrom)} />
      )}
      {offer !== seat && !snapshot.practice && canRematch && (
        <ContinueButton
          label={words.rematch}
          onClick={() => (rematch ? go(`/t/${rematch}`) : session.submit("rematch"))}
        />
      )}
    </>
  );
  const offered = offer === seat ? words.rematchOffered : words.wantsRematch(name);
  const declined = snapshot.declined === 1 - seat ? words.declinedOffer(name) : null;
  const note = left && !rematch ? words.player.hasLeft(name) : offer === null ? declined : offered;
  // After a long match, the sheet would otherwise push the answer to an offer out of sight.
  useEffect(
    () => body.current?.querySelector(".notice")?.scrollIntoView({ block: "nearest" }),
    [note],
  );
  return (
    <Panel
      class={`match-end ${won ? "won" : ""}`}
      title={snapshot.practice ? words.coach.practiceOver : result}
      footer={footer}
    >
      <div ref={body} class="stack">
        {matchEnd.ending !== "points" && (
          <p>{words.concessions[matchEnd.ending](won ? name : null)}</p>
        )}
        {!opponent.bot && (
          <div class={note ? "notice" : ""}>
            <FriendStatus player={opponent} note={note} />
          </div>
        )}
        <Sheet snapshot={snapshot} verdicts={session.verdicts.value} />
        {onShowdown && (
          <button type="button" class="button last-showdown" onClick={onShowdown}>
            {words.lastShowdown}
          </button>
        )}
        {snapshot.sheet.length > 0 && (
          <OpenReview
            saved={session.seat}
            seat={seat}
            {...(matchEnd.ending === "practice" && { deal: 1 })}
          />
        )}
        <DownloadRecord seat={session.seat} />
        <RemoveMatch table={session.seat.table} snapshot={snapshot} />
        {opponent.seed && <p class="small">{words.botSeed(opponent.seed)}</p>}
      </div>
    </Panel>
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
