/** Shows the running round and the standings to a whole room, as large as the screen allows. */

import type { ComponentChildren } from "preact";
import { Link } from "../../browser/route";
import { clubWords } from "../../i18n/club";
import { signed } from "../../i18n/format";
import type { ClubView } from "../../net/wire";
import { useWakeLock } from "../../pad/use-wake-lock";
import { Icon } from "../../ui/icon";
import { useTitle } from "../../ui/title";
import { dayText, nameIn, scoreText, winsText } from "../parts/format";
import { hasResults, StandingsHead } from "../parts/standings";

const MOST_ROWS = 32;

/** Splits a list into the fewest columns of equal length. */
function columnsOf<T>(all: T[]): T[][] {
  const length = Math.ceil(all.length / Math.ceil(all.length / MOST_ROWS));
  return all.flatMap((_, at) => (at % length ? [] : [all.slice(at, at + length)]));
}

interface LargeScreenProps {
  club: ClubView;
  back: string;
  /** This says that what is shown may be out of date. */
  children: ComponentChildren;
}

export function LargeScreen({ club, back, children }: LargeScreenProps) {
  const words = clubWords.value;
  useTitle(club.name);
  useWakeLock(true, club.position);
  const { rounds = [], standings = [], date } = club.evening ?? {};
  const round = rounds.at(-1);
  const columns = columnsOf(hasResults(standings) ? standings : []);
  const rows = Math.max((columns[0]?.length ?? 0) + 1, (round?.games.length ?? 0) + 1);
  const ties = [...new Set(columns.flat().flatMap(({ tie }) => tie ?? []))];
  return (
    <div class="large-screen felt" style={{ "--rows": rows, "--columns": columns.length }}>
      <header>
        <Link to={back} class="icon-button" label={words.back}>
          <Icon name="back" />
        </Link>
        <h1>
          <bdi>{club.name}</bdi> {date && <span>{dayText(date)}</span>}
        </h1>
      </header>
      <main>
        {children}
        <section class="round">
          <h2>{round ? words.round(rounds.length) : words.noRound}</h2>
          <table>
            <tbody>
              {round?.games.map(({ id, table, members, result }) => {
                const [first, second] = members.map((member, seat) => (
                  <td key={member} class={result?.winner === seat ? "name won" : "name"}>
                    <bdi>{nameIn(club, member)}</bdi>
                  </td>
                ));
                return (
                  <tr key={id}>
                    <th scope="row" class="place" aria-label={words.table(table)}>
                      {table}
                    </th>
                    {first}
                    <td class="score">{result ? scoreText(result) : "–"}</td>
                    {second}
                  </tr>
                );
              })}
            </tbody>
          </table>
          {!!round?.sitting_out.length && (
            <p>
              {words.sittingOut} {round.sitting_out.map((id) => nameIn(club, id)).join(", ")}
            </p>
          )}
        </section>
        {columns.length > 0 && (
          <section class="ranking">
            <h2>{words.standings}</h2>
            <div>
              {columns.map((lines) => (
                <table key={lines[0]?.member}>
                  <StandingsHead />
                  <tbody>
                    {lines.map(({ member, place, wins, spread, tie }) => (
                      <tr key={member}>
                        <td class="place">{place}.</td>
                        <th scope="row" class="name">
                          <bdi>{nameIn(club, member)}</bdi>
                        </th>
                        <td>{winsText(wins)}</td>
                        <td>
                          {signed(spread)}
                          <span class="mark">{tie && TIE_MARKS[tie]}</span>
                        </td>
                      </tr>
                    ))}
                  </tbody>
                </table>
              ))}
            </div>
            <p class="marks">
              {ties.map((tie) => `${TIE_MARKS[tie]} ${words.ties[tie]}`).join(" · ")}
            </p>
          </section>
        )}
      </main>
    </div>
  );
}

const TIE_MARKS = { spread: "*", head_to_head: "†", shared: "=" };
