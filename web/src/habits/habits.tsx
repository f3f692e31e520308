import { Link } from "../browser/route";
import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import { decimal, formatDate } from "../i18n/format";
import { PageLayout } from "../layout/page-layout";
import type { Habit } from "../net/wire";
import { reviewPath } from "../review/route";
import { ErrorMessage } from "../ui/error-message";
import { progress, waitingMatches } from "./background";
import { schedule } from "./schedule";
import { type Mistake, type OwnHabits, useHabits } from "./use-habits";

const withNoise = (loss: number, error: number | null) =>
  error === null ? decimal(loss) : `${decimal(loss)} ± ${decimal(2 * error)}`;

export function Habits() {
  const words = t.value.habits;
  const { value: found, error } = useHabits(true);
  return (
    <PageLayout class="habits" title={words.title}>
      <ErrorMessage error={error} />
      <section class="panel stack loading overall">
        {found ? <Overall found={found} /> : !error && <p>{t.value.preparing}</p>}
        <BackgroundProgress />
      </section>
      {found?.habits.map((habit) => (
        <HabitPanel key={habit.kind} habit={habit} found={found} />
      ))}
    </PageLayout>
  );
}

function Overall({ found }: { found: OwnHabits }) {
  const words = t.value.habits;
  const { deals, fewest_deals, habits } = found;
  const { due } = schedule(found.mistakes.map(found.locate));
  if (!deals) return waitingMatches().length ? null : <p>{words.none}</p>;
  return (
    <>
      <h2>{words.overall(deals, withNoise(found.loss, found.error))}</h2>
      {deals < fewest_deals ? (
        <p class="notice">{words.tooFew(fewest_deals)}</p>
      ) : (
        !habits.some((habit) => habit.established) && <p class="notice">{words.nothingStandsOut}</p>
      )}
      {found.mistakes.length > 0 && (
        <Link to="/drills" class="button primary">
          {words.practise(due.length)}
        </Link>
      )}
    </>
  );
}

export function BackgroundProgress() {
  const words = t.value.habits;
  const share = progress.value;
  const waiting = waitingMatches().length;
  return waiting ? (
    <label class="small">
      {words.reviewing(waiting)} {STANDALONE && words.keepOpen}
      <progress value={share ?? 0} />
    </label>
  ) : null;
}

function HabitPanel({ habit, found }: { habit: Habit; found: OwnHabits }) {
  const words = t.value.habits;
  const { kind, established, trend, earlier, later, worst } = habit;
  const [name, tip] = words.kinds[kind];
  return (
    <section class={`panel stack habit ${established ? "established" : ""}`}>
      <header style={{ "--share": habit.loss / (found.habits[0]?.loss ?? 1) }}>
        <h2>{name}</h2>
        <p>{words.cost(withNoise(habit.loss, habit.error), habit.mistakes)}</p>
      </header>
      {established ? <p>{tip}</p> : <p class="small">{words.notAHabit}</p>}
      {(trend || established) && (
        <p class={`small ${trend}`}>
          {trend
            ? `${words.trends[trend]} ${words.halves(decimal(earlier ?? 0), decimal(later ?? 0))}`
            : words.noTrend(2 * found.fewest_deals)}
        </p>
      )}
      {worst.length > 0 && (
        <ol class="rows costliest" aria-label={words.examples}>
          {worst.map(found.locate).map(exampleRow)}
        </ol>
      )}
    </section>
  );
}

function exampleRow({ key, seat, deal, frame, move, best, loss, changed, rules }: Mistake) {
  const words = t.value.coach;
  return (
    <li key={`${key} ${deal} ${frame}`}>
      <Link to={reviewPath({ key, seat, deal, frame })}>
        <strong>
          <RichText text={words.move(move, rules)} />
        </strong>
        <strong class="wrong">{decimal(-loss)}</strong>
        <span class="small">
          <RichText text={words.better(words.move(best, rules))} />
        </span>
        <span class="small">{formatDate(changed)}</span>
      </Link>
    </li>
  );
}
