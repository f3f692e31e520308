import { go } from "../browser/route";
import { t } from "../i18n";
import { teaching } from "../i18n/teaching";
import { lessonPath } from "../play/practice";
import { GivenPuzzle } from "../practice/puzzle";
import type { Course, Lesson } from "./course";
import { wordsOf } from "./parts";

/** Shows a lesson's worked position, which is step 0, or one of its puzzles. */
export function LessonStep({ course, lesson, at }: { course: Course; lesson: Lesson; at: number }) {
  const words = teaching.value.lessons;
  const { theme, steps, total, unchecked } = lesson;
  const { id = "", rule } = steps[at] ?? {};
  const title = t.value.puzzles.themes[theme];
  const last = at === total;
  // The positions share one entry in the history, so Back leads to the lesson from any of them.
  const onward = () => go(lessonPath(theme, last ? undefined : at + 1), "replaceState");
  const badge = (
    <p class="badge">
      <b aria-hidden="true">{at ? `${at}/${total}` : words.exampleBadge}</b>
      <span class="sr-only">{at ? words.puzzle(at, total) : words.example}</span>
    </p>
  );
  const note = (rule || unchecked) && (
    <p class="rule-of-thumb">
      {rule && (
        <>
          {words.ruleOfThumb} <strong>{wordsOf(course, rule)[0]}</strong>{" "}
        </>
      )}
      {unchecked && words.uncheckedPosition}
    </p>
  );
  return (
    <GivenPuzzle
      preset={course.collection}
      solved={!at}
      back={{ to: lessonPath(theme), label: title }}
      next={{ label: last ? words.finish : words.next, onClick: onward }}
      {...{ id, title, badge, note }}
    />
  );
}
