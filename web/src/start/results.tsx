import { AmongLevels } from "../coach/levels";
import { botName, t } from "../i18n";
import { integer } from "../i18n/format";
import type { ListedMatch } from "../net/wire";
import { opponentOf, reviewOf } from "../saved/matches";

const MAX_TREND = 20;

/** Shows wins by level, and the points lost per deal in reviews. `matches` is newest first. */
export function Results({ matches }: { matches: ListedMatch[] }) {
  const words = t.value.coach;
  const real = matches.filter(({ practice, one_device }) => !practice && !one_device);
  const decided = real.flatMap((match) => {
    const [opponent, winner] = [opponentOf(match), match.end?.winner ?? null];
    if (!opponent?.bot || winner === null) return [];
    return { level: opponent.name, won: winner === match.seat };
  });
  const tally = (level: string, won: boolean) =>
    decided.filter((each) => each.level === level && each.won === won).length;
  const levels = new Set([
    ...Object.keys(t.value.bots),
    ...decided.map(({ level }) => level).sort(),
  ]);
  const played = [...levels]
    .map((level) => ({ level, won: tally(level, true), lost: tally(level, false) }))
    .filter(({ won, lost }) => won + lost);
  const reviewed = real.flatMap((match) => {
    const lostADeal = reviewOf(match)?.lost?.[match.seat] ?? null;
    return lostADeal === null ? [] : { table: match.table, lostADeal };
  });
  const trend = reviewed.slice(0, MAX_TREND).reverse();
  const highest = Math.max(1, ...trend.map(({ lostADeal }) => lostADeal));
  const average = trend.reduce((all, { lostADeal }) => all + lostADeal, 0) / trend.length;
  if (!played.length && !trend.length) return null;
  return (
    <section class="panel results">
      <h2>{words.yourResults}</h2>
      {played.length > 0 && (
        <table>
          <thead>
            <tr class="small">
              <th scope="col">{t.value.level}</th>
              <th scope="col">{words.won}</th>
              <th scope="col">{words.lost}</th>
            </tr>
          </thead>
          <tbody>
            {played.map(({ level, won, lost }) => (
              <tr key={level}>
                <th scope="row">{botName(level)}</th>
                <td>{won}</td>
                <td>{lost}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {trend.length > 0 ? (
        <AmongLevels name={t.value.you} loss={average} />
      ) : (
        <p class="small">{words.noTrend}</p>
      )}
      {trend.length > 1 && <p class="small">{words.trend}</p>}
      {trend.length > 1 && (
        <ol class={`trend ${trend.length > 10 ? "long" : ""}`}>
          {trend.map(({ table, lostADeal }) => (
            <li key={table} style={{ "--share": lostADeal / highest }}>
              <span>{integer(lostADeal)}</span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
