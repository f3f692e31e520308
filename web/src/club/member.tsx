import { Link } from "../browser/route";
import { language } from "../i18n";
import { clubWords } from "../i18n/club";
import { integer, signed } from "../i18n/format";
import { api } from "../net/api";
import type { ClubSeason, MemberEvening } from "../net/wire";
import { ErrorMessage } from "../ui/error-message";
import { useQuery } from "../ui/requests";
import { dayText, nameIn, recordText, winsText } from "./parts/format";
import { clubPath } from "./parts/route";
import type { ClubProps } from "./parts/use-club";
import { SeasonChoice } from "./season";

/** Shows one member's season: their evenings, and their record against each opponent. */
export function Member({ season, id, ...props }: ClubProps & { season: ClubSeason; id: number }) {
  const words = clubWords.value;
  const { token, club } = props;
  const read = async () => ({ id, ...(await api.member(token, season.id, id)) });
  const { value, error } = useQuery(read, `${season.id} ${id} ${club.position}`);
  const { line, evenings, opponents = [] } = value?.id === id ? value : {};
  const named = opponents
    .map((each) => ({ ...each, name: nameIn(club, each.opponent) }))
    .sort((a, b) => a.name.localeCompare(b.name, language.value));
  return (
    <>
      <section class="panel stack member">
        <h2>
          <bdi>{nameIn(club, id)}</bdi>
        </h2>
        <SeasonChoice
          {...props}
          season={season}
          pathOf={(each) => clubPath(token, "member", each, id)}
        />
        <ErrorMessage error={error} />
        {line && (
          <p>
            <bdi>{season.name}</bdi>: {words.placeNumber(line.place)} · {words.wins}:{" "}
            {winsText(line.wins)} · {words.spread}: {signed(line.spread)}
          </p>
        )}
        {evenings?.length === 0 && <p class="small">{words.noGames}</p>}
        {[...(evenings ?? [])].reverse().map((evening, at) => (
          <Attended key={evening.id} {...props} evening={evening} open={!at} />
        ))}
      </section>
      {named.length > 0 && (
        <section class="panel stack">
          <h2>{words.againstEach}</h2>
          <table class="standings">
            <thead>
              <tr>
                <th scope="col" class="name">
                  {words.opponentColumn}
                </th>
                <th scope="col">{words.spread}</th>
              </tr>
            </thead>
            <tbody>
              {named.map((each) => (
                <tr key={each.opponent}>
                  <th scope="row">
                    <Link to={clubPath(token, "member", season.id, each.opponent)}>
                      <bdi>{each.name}</bdi>
                    </Link>{" "}
                    <span class="small">{recordText(each)}</span>
                  </th>
                  <td>{signed(each.spread)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </>
  );
}

function Attended({ club, evening, open }: ClubProps & { evening: MemberEvening; open: boolean }) {
  const words = clubWords.value;
  const about = [
    `${words.wins}: ${winsText(evening.wins)}`,
    `${words.spread}: ${signed(evening.spread)}`,
    evening.sat_out && words.satOut(evening.sat_out),
    !evening.counts && words.notCounted,
  ];
  return (
    <details open={open}>
      <summary>
        <strong>{dayText(evening.date)}</strong> · {words.placeNumber(evening.place)}
        <span class="small">{about.filter(Boolean).join(" · ")}</span>
      </summary>
      <table class="standings">
        <tbody>
          {evening.games.map(({ round, opponent, ending, totals, outcome }) => (
            <tr key={round}>
              <td class="place">{round}.</td>
              <th scope="row">
                <bdi>{nameIn(club, opponent)}</bdi>{" "}
                <span class="small">
                  {[words.outcomes[outcome], words.endingNotes[ending]].filter(Boolean).join(", ")}
                </span>
              </th>
              <td class={outcome === "won" ? "wins" : ""}>
                {ending === "forfeit" ? "–" : totals.map(integer).join(" : ")}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
