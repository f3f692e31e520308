import { t } from "../i18n";
import { integer } from "../i18n/format";
import type { MatchEnd, Snapshot } from "../net/wire";
import { Icon } from "../ui/icon";
import { runningTotals, smallestLead } from "./figures";
import { nameIn, type Players, sideOf } from "./players";
import { ScoreChart } from "./score-chart";
import { Title } from "./screen";

interface MatchResultProps {
  players: Players;
  snapshot: Snapshot;
  end: MatchEnd;
  won: boolean;
  /** This goes back to the last deal's showdown, if it had one. */
  onShowdown: (() => void) | null;
}

/** Names a match's winner, and shows the final score and how it came about. */
export function MatchResult({ players, snapshot, end, won, onShowdown }: MatchResultProps) {
  const words = t.value;
  const { sheet, totals, final_totals, bonuses, practice, rules } = snapshot;
  const seats = [players.seat, 1 - players.seat];
  const running = runningTotals(snapshot);
  const story = storyOf(players, end, running);
  return (
    <div class="match-result">
      <header class={`headline ${won ? "won" : ""}`}>
        {won && <Icon name="trophy" />}
        {!won && !practice && end.ending !== "points" && <Icon name="flag" />}
        <Title text={practice ? words.coach.practiceOver : titleOf(players, end)} />
        {story && <p>{story}</p>}
      </header>
      {sheet.length > 0 && (
        <div class="score-board">
          <dl class="final-score">
            {seats.map((at) => (
              <div key={at} class={sideOf(players, at)}>
                <dt>
                  <bdi>{players.names[at]}</bdi>
                </dt>
                <dd>{integer(final_totals[at] ?? 0)}</dd>
              </div>
            ))}
          </dl>
          {bonuses.length > 0 && (
            <p>{words.finish.beforeBonuses(seats.map((at) => integer(totals[at] ?? 0)))}</p>
          )}
          <ScoreChart players={players} running={running} target={rules.target} />
          <p class="under-chart">
            {words.finish.dealCount(sheet.length)}
            {onShowdown && (
              <button type="button" class="last-showdown" onClick={onShowdown}>
                {words.lastShowdown}
                <Icon name="forward" />
              </button>
            )}
          </p>
        </div>
      )}
    </div>
  );
}

function titleOf(players: Players, { winner }: MatchEnd): string {
  if (winner === null) return t.value.player.calledOff;
  const name = nameIn(players, winner);
  return name === null ? t.value.youWon : t.value.theyWon(name);
}

/** Says why a match ended early, or else whether its winner was ever behind. */
function storyOf(players: Players, { winner, ending }: MatchEnd, running: number[][]) {
  const words = t.value;
  if (ending !== "points" && ending !== "daily")
    return words.concessions[ending](nameIn(players, 1 - (winner ?? 0)));
  if (winner === null || running.length <= 2) return null;
  const lead = smallestLead(running, winner);
  const you = winner === players.you;
  if (lead < 0) return words.finish.comeback(you, -lead);
  return words.finish.neverBehind(you);
}
