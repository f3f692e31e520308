import type { ComponentChildren } from "preact";
import { Link } from "../browser/route";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { PageLayout } from "../layout/page-layout";
import type { Habit, Kind, Theme } from "../net/wire";
import { PlayButton } from "../play/button";
import { Empty, Failure } from "../play/next-step";
import { fetchProgress, lessonPath } from "../play/practice";
import { reviewPath } from "../review/route";
import { MoveRow } from "../review/turning-points";
import { ErrorMessage } from "../ui/error-message";
import { useQuery } from "../ui/requests";
import { progress, waitingMatches } from "./background";
import { type Mistake, type OwnHabits, useHabits } from "./use-habits";

/** `children` stand at the head of the page. */
export function Habits({ children }: { children: ComponentChildren }) {
  const words = t.value.habits;
  const { value: found, error } = useHabits();
  return (
    <PageLayout class="habits" title={words.title}>
      {children}
      {found ? <ErrorMessage error={error} /> : <Failure error={error} />}
      {found ? <Overall found={found} /> : !error && <Loading />}
      {found?.habits
        .filter(({ mistakes }) => mistakes)
        .map((habit) => (
          <HabitPanel key={habit.kind} habit={habit} found={found} />
        ))}
    </PageLayout>
  );
}

const Loading = () => (
  <section class="panel stack loading overall">
    <p>{t.value.preparing}</p>
    <BackgroundProgress />
  </section>
);

function Overall({ found }: { found: OwnHabits }) {
  const words = t.value.habits;
  const { deals, fewest_deals, habits } = found;
  const due = useQuery(fetchProgress, String(deals)).value?.open_mistakes;
  if (!deals && waitingMatches().length) return <Loading />;
  if (!deals) {
    return (
      <Empty icon="target">
        <h2>{words.noneYet}</h2>
        <p>{words.none}</p>
        <PlayButton />
      </Empty>
    );
  }
  const drills = found.mistakes.length > 0;
  return (
    <section class="panel stack loading overall">
      <h2>{words.overall(deals)}</h2>
      {deals < fewest_deals ? (
        <p class="notice">{words.tooFew(fewest_deals)}</p>
      ) : (
        !habits.some((habit) => habit.established) && <p class="notice">{words.nothingStandsOut}</p>
      )}
      {drills && (
        <Link to="/drills" class="button primary">
          {words.practise(due ?? 0)}
        </Link>
      )}
      {(!drills || due === 0) && <PlayButton look={drills ? "" : "primary"} />}
      <BackgroundProgress />
    </section>
  );
}

export function BackgroundProgress() {
  const words = t.value.habits;
  const share = progress.value;
  const waiting = waitingMatches().length;
  return waiting ? (
    <label class="small loading">
      {words.reviewing(waiting)} {STANDALONE && words.keepOpen}
      <progress value={share ?? 0} />
    </label>
  ) : null;
}

const LESSONS: Record<Kind, Theme> = {
  missed_take: "take_or_draw",
  poor_take: "take_or_draw",
  risky_discard: "safe_discard",
  poor_discard: "what_to_keep",
  missed_knock: "knock_or_play_on",
  early_knock: "knock_or_play_on",
};

function HabitPanel({ habit, found }: { habit: Habit; found: OwnHabits }) {
  const words = t.value.habits;
  const { kind, established, trend, earlier, later, worst } = habit;
  const [name, tip] = words.kinds[kind];
  return (
    <section class={`panel stack habit ${established ? "established" : ""}`}>
      <header style={{ "--share": habit.loss / found.loss }}>
        <h2>
          {name} {established && <span class="tag">{words.habit}</span>}
        </h2>
        <p class="small">{words.cost(habit.mistakes, habit.loss / found.loss)}</p>
      </header>
      <p>{tip}</p>
      {(trend || established) && (
        <p class={`small ${trend}`}>
          {trend
            ? words.trends[trend](Math.round(earlier ?? 0), Math.round(later ?? 0))
            : words.noTrend(2 * found.fewest_deals)}
        </p>
      )}
      <Link to={lessonPath(LESSONS[kind])} class="button">
        {words.lesson(t.value.puzzles.themes[LESSONS[kind]])}
      </Link>
      <details>
        <summary>{words.examples}</summary>
        <ol class="rows moves">{worst.map(found.locate).map(exampleRow)}</ol>
      </details>
    </section>
  );
}

function exampleRow(mistake: Mistake) {
  const { key, seat, deal, frame, changed, rules } = mistake;
  return (
    <li key={`${key} ${deal} ${frame}`}>
      <Link to={reviewPath({ key, seat, deal, frame })}>
        <MoveRow decision={mistake} rules={rules} where={formatDate(changed)} />
      </Link>
    </li>
  );
}
