import { Link } from "../browser/route";
import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import { teaching } from "../i18n/teaching";
import { PageLayout } from "../layout/page-layout";
import { PlayButton } from "../play/button";
import { Empty } from "../play/next-step";
import { lessonPath } from "../play/practice";
import { Icon, type IconName } from "../ui/icon";
import { type Course, type Lesson, nextLesson, type State } from "./course";
import { CheckedFor, Emblem, wordsOf } from "./parts";

interface LessonProps {
  course: Course;
  lesson: Lesson;
}

export function LessonPage({ course, lesson }: LessonProps) {
  const words = teaching.value.lessons;
  const { theme, rules_of_thumb, unchecked, done, next } = lesson;
  const warns = course.house_rules || unchecked;
  const checkedFor = <CheckedFor {...{ course, unchecked }} />;
  return (
    <PageLayout class="lessons" title={t.value.puzzles.themes[theme]} back="/lessons">
      {done && <Done {...{ course, lesson }} />}
      <section class="panel stack rules-of-thumb">
        <header>
          <Emblem theme={theme} />
          <p>{words.questions[theme](course.thresholds)}</p>
        </header>
        {warns && checkedFor}
        <ol>
          {rules_of_thumb.map((rule) => {
            const [advice, when] = wordsOf(course, rule);
            return (
              <li key={rule}>
                <h2>{advice}</h2>
                <RichText text={when} />
              </li>
            );
          })}
        </ol>
        {!warns && checkedFor}
      </section>
      {!done && next >= 0 && (
        <div class="panel stack onward" data-guarded>
          <Steps lesson={lesson} />
          <Link to={lessonPath(theme, next)} class="button primary">
            {next ? words.goOn(next) : words.begin}
          </Link>
        </div>
      )}
    </PageLayout>
  );
}

const MARKS: Partial<Record<State, IconName>> = { right: "check", wrong: "close" };

function Steps({ lesson: { theme, steps, total } }: { lesson: Lesson }) {
  const words = teaching.value.lessons;
  return (
    <ol class="lesson-steps" aria-label={words.steps}>
      {steps.map(({ id, state }, at) => {
        const icon = at ? MARKS[state] : "bulb";
        const label = `${at ? words.puzzle(at, total) : words.example}: ${words.states[state]}`;
        return (
          <li key={id}>
            <Link to={lessonPath(theme, at)} class={state} label={label}>
              {icon ? <Icon name={icon} /> : at}
            </Link>
          </li>
        );
      })}
    </ol>
  );
}

function Done({ course, lesson }: LessonProps) {
  const words = teaching.value.lessons;
  const next = nextLesson(course, lesson);
  return (
    <Empty icon={lesson.wrong ? "check" : "trophy"}>
      <h2>{next ? words.done : words.allDone}</h2>
      <p>
        {words.score(lesson.right, lesson.total)} {lesson.wrong > 0 && words.missedReturn}
      </p>
      <Steps lesson={lesson} />
      <div class="stack" data-guarded>
        <Link to={next ? lessonPath(next.theme) : "/puzzles"} class="button primary">
          {next ? words.nextLesson(t.value.puzzles.themes[next.theme]) : words.morePuzzles}
        </Link>
        <PlayButton look="" />
      </div>
    </Empty>
  );
}
