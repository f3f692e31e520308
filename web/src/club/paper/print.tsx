/** Shows an evening's pairings, blank score cards or standings as they will be on paper. */

import { useState } from "preact/hooks";
import { clubWords } from "../../i18n/club";
import { api } from "../../net/api";
import type { ClubRound, ClubView, EveningView } from "../../net/wire";
import { ErrorMessage } from "../../ui/error-message";
import { RadioGroup } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { useQuery } from "../../ui/requests";
import { dayText, nameIn, scoreText } from "../parts/format";
import { Standings } from "../parts/standings";
import type { ClubProps } from "../parts/use-club";

const PAPERS = ["pairings", "cards", "standings"] as const;
const ROWS_ON_A_CARD = 12;

interface PaperProps {
  club: ClubView;
  evening: EveningView;
  round: ClubRound;
}

export function Print({ token, club, edit, roundId }: ClubProps & { roundId?: number }) {
  const words = clubWords.value;
  const [paper, setPaper] = useState<(typeof PAPERS)[number]>("pairings");
  const { evening } = club;
  const round = evening?.rounds.find(({ id }) => id === roundId) ?? evening?.rounds.at(-1);
  if (!evening || !round) return <p class="panel">{words.noRound}</p>;
  const props = { club, evening, round };
  return (
    <>
      <section class="panel stack unprinted whole">
        <RadioGroup
          label={words.whatToPrint}
          value={paper}
          options={PAPERS.map((each) => [each, words.papers[each]])}
          onChange={setPaper}
        />
        <button type="button" class="button primary" onClick={() => print()}>
          <Icon name="print" />
          {words.print}
        </button>
      </section>
      <section class="panel stack paper whole">
        {paper === "pairings" && <Pairings {...props} />}
        {paper === "cards" && (
          <ScoreCards {...props} token={!STANDALONE && edit && evening.is_latest ? token : null} />
        )}
        {paper === "standings" && (
          <>
            <Heading club={club} parts={[dayText(evening.date), words.standings]} />
            <Standings club={club} lines={evening.standings} />
          </>
        )}
      </section>
    </>
  );
}

const Heading = ({ club, parts }: { club: ClubView; parts: string[] }) => (
  <h2>
    <bdi>{club.name}</bdi> <span class="small">{parts.join(" · ")}</span>
  </h2>
);

const roundText = ({ evening, round }: PaperProps) =>
  clubWords.value.round(evening.rounds.indexOf(round) + 1);

function Pairings(props: PaperProps) {
  const words = clubWords.value;
  const { club, evening, round } = props;
  return (
    <>
      <Heading club={club} parts={[dayText(evening.date), roundText(props)]} />
      <table class="pairings">
        <thead>
          <tr>
            <td />
            <th scope="col" colSpan={2}>
              {words.papers.pairings}
            </th>
            <th scope="col">{words.result}</th>
          </tr>
        </thead>
        <tbody>
          {round.games.map(({ id, table, members, result }) => (
            <tr key={id}>
              <th scope="row">{words.table(table)}</th>
              {members.map((member) => (
                <td key={member}>
                  <bdi>{nameIn(club, member)}</bdi>
                </td>
              ))}
              <td>{result ? scoreText(result) : ":"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {round.sitting_out.length > 0 && (
        <p>
          {words.sittingOut} {round.sitting_out.map((id) => nameIn(club, id)).join(", ")}
        </p>
      )}
    </>
  );
}

/** Draws a card for each table, four to a page. With a `token`, each has its pad's QR code. */
function ScoreCards({ token, ...props }: PaperProps & { token: string | null }) {
  const words = clubWords.value;
  const { club, evening, round } = props;
  const games = round.games.map(({ id }) => id);
  const links = useQuery(token ? () => api.tableLinks(token, { games }) : null, games.join());
  return (
    <>
      <ErrorMessage error={links.error} />
      <div class="score-cards">
        {round.games.map(({ id, table, members }) => {
          const qr = links.value?.find(({ game }) => game === id)?.link.qr;
          return (
            <article key={id}>
              <header>
                <h2>
                  {roundText(props)}, {words.table(table)}
                  <bdi class="small">{club.name}</bdi>
                  <span class="small">{dayText(evening.date)}</span>
                  {qr && <span class="small">{words.scanToScore}</span>}
                </h2>
                {qr && <img src={qr} alt={words.tableQr} />}
              </header>
              <table>
                <thead>
                  <tr>
                    <th scope="col">{words.deal}</th>
                    <th scope="col">{words.upcard}</th>
                    {members.map((member) => (
                      <th key={member} scope="col">
                        <bdi>{nameIn(club, member)}</bdi>
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {Array.from({ length: ROWS_ON_A_CARD }, (_, row) => row + 1).map((number) => (
                    <tr key={number}>
                      <th scope="row">{number}.</th>
                      <td />
                      <td />
                      <td />
                    </tr>
                  ))}
                  <tr class="sum-row">
                    <th scope="row" colSpan={2}>
                      {words.total}
                    </th>
                    <td />
                    <td />
                  </tr>
                </tbody>
              </table>
            </article>
          );
        })}
      </div>
    </>
  );
}
