import { isAlarming, VERDICT_ICONS } from "../fair/mark";
import type { Verdict } from "../fair/verdict";
import { runningTotals } from "../finish/figures";
import type { Players } from "../finish/players";
import { nameOf, t } from "../i18n";
import { integer, signed } from "../i18n/format";
import type { Snapshot } from "../net/wire";
import { SheetFooter, Totals } from "../score/totals";
import { Icon } from "../ui/icon";

const RECENT_DEALS = 6;

export function seatName({ seat, players, one_device }: Snapshot, at: number): string {
  const player = players[at];
  if (at === seat && !one_device) return t.value.you;
  return player ? nameOf(player) : t.value.emptySeat;
}

/** On one device the seat changes with every turn, and the players keep their places. */
const nearSeat = ({ seat, one_device }: Snapshot) => (one_device ? 0 : seat);

export const playersOf = (snapshot: Snapshot): Players => ({
  names: [0, 1].map((at) => seatName(snapshot, at)),
  seat: nearSeat(snapshot),
  you: snapshot.one_device ? null : snapshot.seat,
  winner: snapshot.end?.winner ?? null,
});

const numbered = ({ sheet }: Snapshot) =>
  sheet.map((row, index) => ({ ...row, number: index + 1 }));

interface SheetProps {
  snapshot: Snapshot;
  verdicts: Record<number, Verdict>;
  /** This shows every deal's mark. Otherwise only a warning is shown. */
  allMarks?: boolean;
}

export function Sheet({ snapshot, verdicts, allMarks }: SheetProps) {
  const words = t.value;
  const seats = [nearSeat(snapshot), 1 - nearSeat(snapshot)];
  // Practice begins at the score of the match that it comes from.
  const [before = []] = runningTotals(snapshot);
  return (
    <table class="sheet">
      {!(snapshot.practice || snapshot.daily) && (
        <caption class="small">{words.matchLength(snapshot.rules)}</caption>
      )}
      <thead>
        <tr>
          <th scope="col">{words.dealColumn}</th>
          {seats.map((at) => (
            <th key={at} scope="col">
              <bdi>{seatName(snapshot, at)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {before.some(Boolean) && (
          <tr>
            <th scope="row">{words.coach.practiceFrom}</th>
            {seats.map((at) => (
              <td key={at}>{integer(before[at] ?? 0)}</td>
            ))}
          </tr>
        )}
        {numbered(snapshot).map(({ number, points, winner, ...row }) => {
          const verdict = verdicts[number] ?? "unchecked";
          return (
            <tr key={number}>
              <th scope="row">
                {(isAlarming(verdict) || (allMarks && !STANDALONE)) && (
                  <span
                    class={`verdict ${verdict}`}
                    role="img"
                    aria-label={words.verdicts[verdict]}
                    title={words.verdicts[verdict]}
                  >
                    <Icon name={VERDICT_ICONS[verdict]} />
                  </span>
                )}
                {number} · {words.outcome(row, snapshot.rules)}
              </th>
              {seats.map((at) => (
                <td key={at} class={at === winner ? "won" : ""}>
                  {signed(points[at] ?? 0)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
      <SheetFooter score={snapshot} seats={seats} />
    </table>
  );
}

/** Replaces the sheet on a small screen, with the totals and as many deals as fit. */
export function ScoreBar({ snapshot, onClick }: { snapshot: Snapshot; onClick: () => void }) {
  const { totals, final_totals, bonuses } = snapshot;
  // The match's bonuses stand as one more deal, so that the line adds up.
  const bonus = { number: 0, points: final_totals.map((total, at) => total - (totals[at] ?? 0)) };
  const rows = [...numbered(snapshot), ...(bonuses.length ? [bonus] : [])];
  const recent = rows.slice(-RECENT_DEALS).reverse();
  return (
    <button
      type="button"
      class={`score-bar ${bonuses.length ? "with-bonuses" : ""}`}
      title={t.value.scoreSheet}
      onClick={onClick}
    >
      <span class="sr-only">{t.value.scoreSheet}</span>
      {[1 - nearSeat(snapshot), nearSeat(snapshot)].map((at) => (
        <span key={at} class="line">
          <bdi>{seatName(snapshot, at)}</bdi>
          <span class="recent" aria-hidden="true">
            {recent.map(({ number, points }) => (
              <span key={number}>{signed(points[at] ?? 0)}</span>
            ))}
          </span>
          <strong>
            <Totals score={snapshot} seats={[at]} />
          </strong>
        </span>
      ))}
    </button>
  );
}
