import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { ErrorMessage } from "../ui/error-message";
import { Badge, levelName, Medal } from "./badge";
import { bandsFor, LEVELS } from "./ranks";
import { type OwnLevel, useLevel } from "./use-level";

/** Heads the page of habits with the level, and how it has changed. */
export function LevelPanel() {
  const words = t.value.ownLevel;
  const { value: found, error, expected } = useLevel(undefined, { always: true });
  if (!found && !expected) return <ErrorMessage error={error} />;
  return (
    <section class="panel level-panel">
      <div class="stack">
        <Badge found={found} as="h2" />
        <p class="small">{words.about}</p>
      </div>
      <Chart {...(found ?? { estimates: [], matches: [], now: null })} />
    </section>
  );
}

/** Draws the rating after each deal, over a band for each level. Without any, it is the ladder. */
function Chart({ estimates, matches, now }: Pick<OwnLevel, "estimates" | "matches" | "now">) {
  const words = t.value.ownLevel;
  const [first] = estimates;
  const date = (at: number) => formatDate(1000 * (matches[at]?.changed ?? 0));
  const ratings = estimates.map(({ rating }) => rating);
  const [low, high] = now ? bandsFor([...ratings, LEVELS.indexOf(now.level)]) : [0, LEVELS.length];
  const top = (rating: number) => (100 * (high - rating)) / (high - low);
  const step = 100 / Math.max(ratings.length - 1, 1);
  const line = ratings.map((rating, at) => `${at * step},${top(rating)}`);
  // A level that has only just been found has one point, which is drawn as a flat line.
  if (now && line.length === 1) line.push(`100,${top(now.rating)}`);
  const held = estimates.filter((each, at) => each.level !== estimates[at - 1]?.level);
  const changes = held.map(({ match, level }) => `${date(match)}: ${levelName(level)}`);
  const levels = now ? changes : LEVELS.map(levelName);
  return (
    <div class="level-chart" role="img" aria-label={`${words.chart} ${levels.join("; ")}`}>
      <div class="bands">
        {LEVELS.slice(low, high)
          .toReversed()
          .map((level) => (
            <div
              key={level}
              class={`band ${level === now?.level ? "held" : ""}`}
              data-level={level}
            >
              <Medal level={level} />
              {levelName(level)}
            </div>
          ))}
        {now && (
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path d={`M${line.join("L")}`} />
            <path class="dot" d={`M${line.at(-1)}h0`} />
          </svg>
        )}
      </div>
      {first && (
        <p class="small">
          <span>{date(first.match)}</span>
          <span>{words.now}</span>
        </p>
      )}
    </div>
  );
}
