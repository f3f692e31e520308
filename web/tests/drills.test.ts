import { expect, test } from "vitest";
import sample from "../../tests/cases/drills-1.json";
import { save } from "../src/browser/storage";
import { analysisPath, parsePosition } from "../src/coach/link";
import { noteAnswer, schedule } from "../src/habits/schedule";

const DAY = 86_400_000;
const drillsAt = (table) => [1, 2, 3].map((frame) => ({ table, deal: 1, frame }));

test("a missed drill comes back first, and then ever more seldom", () => {
  const drills = drillsAt("missed");
  const [first, second, third] = drills;
  noteAnswer(first, true, 0);
  noteAnswer(third, false, 0);
  expect(schedule(drills, 1000)).toEqual({ due: [second], later: [300_000] });
  expect(schedule(drills, 300_000).due).toEqual([third, second]);
  noteAnswer(third, true, DAY);
  expect(schedule(drills, DAY).later).toEqual([2 * DAY]);
  noteAnswer(third, true, 2 * DAY);
  expect(schedule(drills, 2 * DAY).later).toEqual([9 * DAY]);
  noteAnswer(third, true, 9 * DAY);
  expect(schedule(drills, 99 * DAY)).toEqual({ due: [second], later: [] });
});

test("the drills that a browser has kept in format 1 still open", () => {
  for (const [key, value] of Object.entries(sample)) save(key, value);
  const drills = drillsAt("sample-table");
  expect(schedule(drills, 1_800_000_000_000)).toEqual({
    due: [drills[1]],
    later: [1_800_086_400_000],
  });
});

test("a position's link is readable, and keeps whatever was typed", () => {
  const position = { ...parsePosition(""), hand: "AS 2S", rules: "gin:knock_limit=5,deals=2" };
  expect(analysisPath(position)).toBe("/analyse#hand=AS+2S&rules=gin:knock_limit=5,deals=2");
  const typed = { ...position, taken: "kőr 7 & #=+%" };
  expect(parsePosition(analysisPath(typed).replace("/analyse#", ""))).toEqual(typed);
});
