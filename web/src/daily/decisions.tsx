import { Link } from "../browser/route";
import { t } from "../i18n";
import { api } from "../net/api";
import { useFinalReview } from "../review/final-review";
import { reviewPath } from "../review/route";
import type { Seat } from "../saved/tokens";
import { useQuery } from "../ui/requests";

const MOST_COLUMNS = 14;

/** Gives rows of equal length, so that no mark is left over on a row of its own. */
const columnsFor = (marks: number) => Math.ceil(marks / Math.ceil(marks / MOST_COLUMNS));

/** Follows the coach's review, and gives the player's decisions once it is done. */
export function useOwnDecisions(saved: Seat) {
  const { key, progress, overview, error } = useFinalReview(saved);
  const replay = useQuery(key && overview ? () => api.replay(key, 1) : null, saved.table);
  const grades = replay.value?.frames.flatMap(({ move, judgement }) =>
    move.seat === 0 && judgement ? judgement.grade : [],
  );
  const loss = overview?.deals[0]?.summary?.lost[0] ?? 0;
  const path = key && reviewPath({ key, seat: 0, deal: 1 });
  return { progress, path, decisions: grades && { grades, loss }, error: error ?? replay.error };
}

export function Decisions({ decisions, path, progress }: ReturnType<typeof useOwnDecisions>) {
  const { daily, coach } = t.value;
  return (
    <section class="decisions">
      <h3>{daily.yourPlay}</h3>
      <p class="small">
        {decisions ? daily.gaveAway(Math.round(decisions.loss)) : coach.reviewing}
      </p>
      {decisions && path ? (
        <Link to={path}>
          <ol style={{ "--columns": columnsFor(decisions.grades.length) }}>
            {decisions.grades.map((grade, at) => (
              <li key={`${at}`} class={`grade ${grade}`} style={{ "--order": at }}>
                <i role="img" aria-label={coach.grades[grade]} title={coach.grades[grade]} />
              </li>
            ))}
          </ol>
        </Link>
      ) : (
        <progress value={progress} aria-label={coach.reviewing} />
      )}
    </section>
  );
}
