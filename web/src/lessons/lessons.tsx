import { Link } from "../browser/route";
import { t } from "../i18n";
import { teaching } from "../i18n/teaching";
import { PageLayout } from "../layout/page-layout";
import { Failure } from "../play/next-step";
import { lessonPath } from "../play/practice";
import { Icon } from "../ui/icon";
import { useQuery } from "../ui/requests";
import { type Course, fetchCourse, nextLesson } from "./course";
import { LessonPage } from "./lesson";
import { CheckedFor, Emblem } from "./parts";
import { LessonStep } from "./step";
import "./lessons.css";

/** Shows the list, a lesson or one of its positions. The fragment is `THEME` or `THEME/STEP`. */
export function Lessons({ fragment }: { fragment: string }) {
  const [theme, step] = fragment.split("/");
  // The progress is fetched anew on coming back from the positions, but not between them.
  const { value: course, error, stale } = useQuery(fetchCourse, String(step === undefined));
  const lesson = course?.lessons.find((each) => each.theme === theme);
  if (course && lesson?.steps[Number(step)])
    return <LessonStep {...{ course, lesson }} at={Number(step)} />;
  if (course && lesson && !stale) return <LessonPage {...{ course, lesson }} />;
  return (
    <PageLayout class="lessons" title={t.value.more.lessons[0] ?? ""}>
      {course && !stale ? <List course={course} /> : <Failure error={error} />}
      {(!course || stale) && !error && (
        <p class="small preparing" role="status">
          {t.value.preparing}
        </p>
      )}
    </PageLayout>
  );
}

function List({ course }: { course: Course }) {
  const words = teaching.value.lessons;
  const next = nextLesson(course);
  return (
    <>
      <ol class="course">
        {course.lessons.map((lesson) => (
          <li key={lesson.theme}>
            <Link to={lessonPath(lesson.theme)} class={`panel ${lesson === next ? "next" : ""}`}>
              <Emblem theme={lesson.theme} />
              <strong>{t.value.puzzles.themes[lesson.theme]}</strong>
              <span class="pips">
                {lesson.steps.slice(1).map(({ id, state }) => (
                  <span key={id} class={state} />
                ))}
                <span class="sr-only">
                  {words.howFar(lesson.right + lesson.wrong, lesson.total)}
                </span>
              </span>
              <Icon name={lesson.done ? "check" : "forward"} />
            </Link>
          </li>
        ))}
      </ol>
      {!next && (
        <Link to="/puzzles" class="button primary">
          {words.morePuzzles}
        </Link>
      )}
      <CheckedFor course={course} />
    </>
  );
}
