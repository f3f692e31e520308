import { expect, test, vi } from "vitest";
import { courseOf, nextLesson } from "../src/lessons/course";

vi.mock("../src/net/api", () => ({}));
vi.mock("../src/play/choices", () => ({}));
vi.mock("../src/play/practice", () => ({}));
vi.mock("../src/rules/picker", () => ({}));

const lesson = (theme) => ({ theme, puzzles: [0, 1, 2].map((at) => ({ id: theme + at })) });
const courseAfter = (answered) => courseOf({ lessons: ["a", "b", "c"].map(lesson) }, answered);

test("a lesson goes on at its first position that the player has not met", () => {
  const [first, second] = courseAfter({ a0: true, a2: false }).lessons;
  expect(first.steps.map((each) => each.state)).toEqual(["seen", "new", "wrong"]);
  expect(first).toMatchObject({ next: 1, right: 0, wrong: 1, total: 2, done: false });
  expect(second.next).toBe(0);
});

test("a lesson is done with its puzzles, and the next one is the first that is not", () => {
  const course = courseAfter({ b1: true, b2: false, c1: true, c2: true });
  expect(course.lessons.map((each) => each.done)).toEqual([false, true, true]);
  expect(nextLesson(course, course.lessons[1]).theme).toBe("a");
  const all = Object.fromEntries(["a1", "a2", "b1", "b2", "c1", "c2"].map((id) => [id, true]));
  expect(nextLesson(courseAfter(all))).toBeUndefined();
});

test("a lesson without puzzles is neither done nor next", () => {
  const course = courseOf({ lessons: [{ theme: "a", puzzles: [] }, lesson("b")] }, {});
  expect(course.lessons[0]).toMatchObject({ total: 0, done: false });
  expect(nextLesson(course).theme).toBe("b");
});
