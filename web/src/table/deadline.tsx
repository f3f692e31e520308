/** Shows when a friend's match may be claimed, and what a player can do while waiting. */

import { useEffect, useState } from "preact/hooks";
import { Link } from "../browser/route";
import { nameOf, t } from "../i18n";
import { formatMoment } from "../i18n/format";
import type { Snapshot } from "../net/wire";
import { refreshLists } from "../saved/lists";
import { awaitingPlayer, lateMove, opponentOf } from "../saved/matches";
import { useNow } from "../ui/clock";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import type { Session } from "./session";

interface Props {
  session: Session;
  snapshot: Snapshot;
}

export function Deadline({ session, snapshot }: Props) {
  const words = t.value.player;
  const { deadline, players, end } = snapshot;
  const late = lateMove(snapshot, useNow());
  if (end || snapshot.one_device || !players.every((each) => each && !each.bot)) return null;
  const whose = snapshot.awaited.includes(snapshot.seat) ? "mine" : "theirs";
  // The row keeps its place between turns, so that the cards do not move under a finger.
  return (
    <div class="deadline">
      {deadline !== null && (
        <DeadlineButton session={session} snapshot={snapshot} class={late ? "overdue" : ""}>
          {late ? words.overdue[late] : words.due[whose](formatMoment(1000 * deadline))}
        </DeadlineButton>
      )}
    </div>
  );
}

/** Opens the dialog that explains the deadline, and in which a late friend's match is ended. */
function DeadlineButton({
  session,
  snapshot,
  ...button
}: Props & { class: string; children: string }) {
  const words = t.value.player;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const finish = (request: "claim" | "call_off") => () => {
    session.submit(request);
    close();
  };
  const footer = lateMove(snapshot) === "theirs" && (
    <>
      <button type="button" class="button" onClick={finish("call_off")}>
        {words.callOff}
      </button>
      <button type="button" class="button" onClick={finish("claim")}>
        {words.claim}
      </button>
    </>
  );
  return (
    <>
      <button type="button" {...button} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={words.deadlineTitle} onClose={close} footer={footer}>
          <p>{words.aboutDeadline}</p>
          {footer && <p>{words.aboutClaim}</p>}
        </Dialog>
      )}
    </>
  );
}

/**
 * Gives what the player can do while a friend is to move: end the match if the move is late, or
 * else go to another match that waits for them.
 */
export function useMeanwhile({ session, snapshot }: Props) {
  const { awaited, seat, players } = snapshot;
  const now = useNow();
  const waiting = !players[1 - seat]?.bot && awaited.length > 0 && !awaited.includes(seat);
  useEffect(() => {
    if (waiting) refreshLists().catch(() => {});
  }, [waiting]);
  if (lateMove(snapshot, now) === "theirs") {
    return (
      <DeadlineButton session={session} snapshot={snapshot} class="button gold">
        {t.value.player.claimOrCallOff}
      </DeadlineButton>
    );
  }
  const others = waiting ? awaitingPlayer() : [];
  const next = others.find(({ table }) => table !== session.seat.table);
  const opponent = next && opponentOf(next);
  if (!opponent) return null;
  return (
    <Link to={`/t/${next.table}`} class="button light next-match">
      <span>
        {t.value.player.nextMatch} <bdi>{nameOf(opponent)}</bdi>
      </span>
      <Icon name="forward" />
    </Link>
  );
}
