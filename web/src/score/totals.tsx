/** A match's totals are shown only through this file, so that none lacks its bonuses. */

import { t } from "../i18n";
import { integer, signed } from "../i18n/format";
import type { Score } from "../net/wire";

/** Gives the totals as plain text, such as `25 : −10`. */
export function Totals({ score, seats = [0, 1] }: { score: Score; seats?: number[] }) {
  return <>{seats.map((seat) => integer(score.final_totals[seat] ?? 0)).join(" : ")}</>;
}

/** Draws the foot of a score sheet: the totals, and then each bonus and what they all come to. */
export function SheetFooter({ score, seats = [0, 1] }: { score: Score; seats?: number[] }) {
  const words = t.value;
  const sum = (label: string, totals: number[]) => (
    <tr>
      <th scope="row">{label}</th>
      {seats.map((seat) => (
        <td key={seat}>{integer(totals[seat] ?? 0)}</td>
      ))}
    </tr>
  );
  return (
    <tfoot>
      {sum(words.total, score.totals)}
      {score.bonuses.map(({ seat, reason, points, count }) => {
        const [name, why] = words.bonuses[reason];
        return (
          <tr key={reason + seat} class="bonus">
            <th scope="row">
              {name} <span class="small">{why(count, points / count)}</span>
            </th>
            {seats.map((at) => (
              <td key={at}>{at === seat && signed(points)}</td>
            ))}
          </tr>
        );
      })}
      {score.bonuses.length > 0 && sum(words.finalScore, score.final_totals)}
    </tfoot>
  );
}
