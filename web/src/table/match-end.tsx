import { useEffect } from "preact/hooks";
import { startWatching } from "../fair/witness";
import type { MatchEnd as End, Snapshot } from "../net/wire";
import { go, Link } from "../route";
import { keepSeat, seatAt } from "../seats";
import { t } from "../words";
import { DownloadRecord } from "./menu";
import { Panel } from "./panel";
import type { Session } from "./session";
import { Sheet, seatName } from "./sheet";

export function MatchEnd({
  session,
  snapshot,
  end,
}: {
  session: Session;
  snapshot: Snapshot;
  end: End;
}) {
  const words = t.value;
  const { seat, rematch } = snapshot;
  const opponent = seatName(snapshot, 1 - seat);
  const won = end.winner === seat;
  const wanted = session.wish.value === "rematch";
  const seed = snapshot.players[1 - seat]?.seed;

  useEffect(() => {
    if (!wanted || !rematch) return;
    if (!seatAt(rematch.table)) {
      keepSeat({ table: rematch.table, secret: session.seat.secret });
      startWatching(rematch.table, 1);
    }
    go(`/t/${rematch.table}`);
  }, [wanted, rematch?.table]);

  const footer = (
    <>
      <Link to="/" class="button">
        {words.home}
      </Link>
      <button type="button" class="button primary" onClick={() => session.ask("rematch")}>
        {words.rematch}
      </button>
    </>
  );
  return (
    <Panel
      class={`match-end ${won ? "won" : ""}`}
      title={won ? words.youWon : words.theyWon(opponent)}
      footer={footer}
    >
      <div class="stack">
        {end.ending !== "points" && <p>{words.concessions[end.ending](won ? opponent : null)}</p>}
        <div role="status">
          {rematch && rematch.seat !== seat && !seatAt(rematch.table) && (
            <p class="notice">{words.wantsRematch(opponent)}</p>
          )}
        </div>
        <Sheet snapshot={snapshot} verdicts={session.verdicts.value} />
        <DownloadRecord seat={session.seat} />
        {seed && <p class="small">{words.botSeed(seed)}</p>}
      </div>
    </Panel>
  );
}
