/** Joins the lessons to the player's answers, which are those of all their practice. */

import { api } from "../net/api";
import type { Lessons } from "../net/wire";
import { lastChoices } from "../play/choices";
import { fetchProgress } from "../play/practice";
import { rulesText } from "../rules/picker";

export type State = "new" | "seen" | "right" | "wrong";

export function courseOf(given: Lessons, answered: Record<string, boolean>) {
  const lessons = given.lessons.map(({ puzzles, ...lesson }) => {
    const steps = puzzles.map((puzzle, at) => {
      const right = answered[puzzle.id];
      const state: State = right === undefined ? "new" : !at ? "seen" : right ? "right" : "wrong";
      return { ...puzzle, state };
    });
    const count = (state: State) => steps.filter((each) => each.state === state).length;
    const [right, wrong, total] = [count("right"), count("wrong"), Math.max(steps.length - 1, 0)];
    const next = steps.findIndex((each) => each.state === "new");
    const done = total > 0 && right + wrong === total;
    return { ...lesson, steps, right, wrong, total, next, done };
  });
  return { ...given, lessons };
}

export type Course = ReturnType<typeof courseOf>;
export type Lesson = Course["lessons"][number];

/** Gives the first lesson with a puzzle left after this one, going round to the start. */
export function nextLesson({ lessons }: Course, after?: Lesson): Lesson | undefined {
  const from = after ? lessons.indexOf(after) + 1 : 0;
  return [...lessons.slice(from), ...lessons.slice(0, from)].find(
    (each) => each.total && !each.done,
  );
}

/** Fetches the lessons for the rules that the player chose last. */
export async function fetchCourse(): Promise<Course> {
  const rules = rulesText(lastChoices(await api.setup()));
  const [lessons, { answered }] = await Promise.all([api.lessons(rules), fetchProgress()]);
  return courseOf(lessons, answered);
}
