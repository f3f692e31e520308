/** Shows when a friend's match may be claimed, and what a player can do while waiting. */

import { useEffect, useState } from "preact/hooks";
import { Link } from "../browser/route";
import { nameOf, t } from "../i18n";
import { formatMoment } from "../i18n/format";
import type { Snapshot } from "../net/wire";
import { refreshLists } from "../saved/lists";
import { awaitingPlayer, opponentOf } from "../saved/matches";
import { useNow } from "../ui/clock";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import type { Session } from "./session";

interface Props {
  session: Session;
  snapshot: Snapshot;
}

export function Deadline({ session, snapshot: { deadline, awaited, seat, players, end } }: Props) {
  const words = t.value.player;
  const [open, setOpen] = useState(false);
  const now = useNow();
  // A dialog that the friend's move has overtaken must not come back by itself.
  useEffect(() => setOpen(false), [deadline === null]);
  if (end || !players.every((each) => each && !each.bot)) return null;
  // The row keeps its place between turns, so that the cards do not move under a finger.
  if (deadline === null) return <div class="deadline" />;
  const [whose, overdue] = [
    awaited.includes(seat) ? "mine" : "theirs",
    now >= 1000 * deadline,
  ] as const;
  const close = () => setOpen(false);
  const finish = (request: "claim" | "call_off") => () => {
    session.submit(request);
    close();
  };
  const footer = overdue && whose === "theirs" && (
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
    <div class="deadline">
      <button type="button" class={overdue ? "overdue" : ""} onClick={() => setOpen(true)}>
        {overdue ? words.overdue[whose] : words.due[whose](formatMoment(1000 * deadline))}
      </button>
      {open && (
        <Dialog title={words.deadlineTitle} onClose={close} footer={footer}>
          <p>{words.aboutDeadline}</p>
          {footer && <p>{words.aboutClaim}</p>}
        </Dialog>
      )}
    </div>
  );
}

/** While a friend is to move, gives a link to another match that waits for the player. */
export function useNextMatch({ session, snapshot: { awaited, seat, players } }: Props) {
  const waiting = !players[1 - seat]?.bot && awaited.length > 0 && !awaited.includes(seat);
  useEffect(() => {
    if (waiting) refreshLists().catch(() => {});
  }, [waiting]);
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
