import { t } from "../i18n";
import { integer } from "../i18n/format";
import { type Players, sideOf } from "./players";

const MOST_DOTS = 13;
/** A label takes this many percent of the height. */
const LABEL_HEIGHT = 25;

interface ScoreChartProps {
  players: Players;
  /** Both totals, before the first deal and after each. */
  running: number[][];
  target: number | null;
}

/** Plots both totals from deal to deal. */
export function ScoreChart({ players, running, target }: ScoreChartProps) {
  const all = running.flat();
  // A target that nobody came near would flatten the lines.
  const levels = target && target <= 2 * Math.max(...all) ? [0, target] : [0];
  const [low, high] = [Math.min(0, ...all), Math.max(1, ...all, ...levels)];
  const y = (total: number) => (100 * (high - total)) / (high - low);
  const labelled = levels.filter((level) => !level || y(0) - y(level) > LABEL_HEIGHT);
  const seats = [1 - players.seat, players.seat];
  const totalsOf = (at: number) => running.map((totals) => totals[at] ?? 0);
  const told = seats.map(
    (at) => `${players.names[at]}: ${totalsOf(at).slice(1).map(integer).join(", ")}`,
  );
  return (
    <div class="score-chart" role="img" aria-label={`${t.value.finish.chart} ${told.join("; ")}`}>
      {labelled.map((level) => (
        <span key={level} style={{ top: `${y(level)}%` }}>
          {level}
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="levels" d={levels.map((level) => `M0 ${y(level)}H100`).join("")} />
        {seats.map((at) => {
          const points = totalsOf(at).map(
            (total, deal) => `${(100 * deal) / (running.length - 1)} ${y(total)}`,
          );
          const dots = points.slice(points.length > MOST_DOTS ? -1 : 1);
          return (
            <g key={at} class={sideOf(players, at)}>
              <path class="area" d={`M0 ${y(0)}L${points.join("L")}V${y(0)}`} />
              <path d={`M${points.join("L")}`} />
              {/* A circle would be stretched with the chart, and the round end of a line is not. */}
              <path class="dots" d={dots.map((point) => `M${point}h0.001`).join("")} />
            </g>
          );
        })}
      </svg>
    </div>
  );
}
