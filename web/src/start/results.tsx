import { botName, t } from "../i18n";
import type { ListedMatch } from "../net/wire";
import { opponentOf } from "../saved/matches";

/** Shows the wins and losses against each bot. */
export function Results({ matches }: { matches: ListedMatch[] }) {
  const words = t.value.coach;
  const decided = matches.flatMap((match) => {
    const [opponent, winner] = [opponentOf(match), match.end?.winner ?? null];
    if (match.practice || !opponent?.bot || winner === null) return [];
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
  if (!played.length) return null;
  return (
    <section class="panel results">
      <h2>{words.yourResults}</h2>
      <table>
        <thead>
          <tr class="small">
            <th scope="col">{t.value.opponent}</th>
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
    </section>
  );
}
