import { Link } from "../../browser/route";
import { clubWords } from "../../i18n/club";
import { signed } from "../../i18n/format";
import type { ClubView, StandingsLine } from "../../net/wire";
import { recordText, winsText } from "./format";

interface StandingsProps {
  club: ClubView;
  lines: StandingsLine[];
  /** This gives the page that a member's name leads to. */
  pathOf?: (member: number) => string;
}

export const hasResults = (lines: StandingsLine[]) =>
  lines.some(({ won, drawn, lost }) => won + drawn + lost);

/** Draws an evening's or a season's table, and says how it is ranked. */
export function Standings({ club, lines, pathOf }: StandingsProps) {
  const words = clubWords.value;
  if (!hasResults(lines)) return <p class="small">{words.noResults}</p>;
  const members = new Map(club.members.map((member) => [member.id, member]));
  return (
    <>
      <table class="standings">
        <StandingsHead />
        <tbody>
          {lines.map((line) => {
            const { name = "", guest = false } = members.get(line.member) ?? {};
            const attended = line.evenings !== null && words.attended(line.evenings);
            const about = [guest && words.guest, attended, recordText(line)];
            return (
              <tr key={line.member}>
                <td class={line.place === 1 ? "place first" : "place"}>{line.place}.</td>
                <th scope="row">
                  {pathOf ? (
                    <Link to={pathOf(line.member)}>
                      <bdi>{name}</bdi>
                    </Link>
                  ) : (
                    <bdi>{name}</bdi>
                  )}{" "}
                  <span class="small about">
                    {about.filter(Boolean).join(" · ")}
                    {line.tie && [" · ", <i key="tie">{words.ties[line.tie]}</i>]}
                  </span>
                </th>
                <td class="wins">{winsText(line.wins)}</td>
                <td>{signed(line.spread)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="small">{words.howRanked}</p>
    </>
  );
}

export function StandingsHead() {
  const words = clubWords.value;
  return (
    <thead>
      <tr>
        <th scope="col" class="place">
          <span class="sr-only">{words.place}</span>
        </th>
        <th scope="col" class="name">
          {words.name}
        </th>
        <th scope="col">
          <abbr title={words.wins}>{words.winsShort}</abbr>
        </th>
        <th scope="col">
          <abbr title={words.spread}>{words.spreadShort}</abbr>
        </th>
      </tr>
    </thead>
  );
}
