import { expect, test } from "vitest";
import { analysisPath, parsePosition, reviewedPath } from "../src/coach/link";

const hands = [["AS"], ["2H", "3H"]].map((loose) => ({ melds: [], loose }));
const frame = (seat, action, card) => ({
  hands,
  top: "KS",
  discards: ["8D", "KS"],
  taken: [],
  stock_count: 29,
  move: { seat, action, card },
  judgement: {},
});
const replay = {
  rules: { deals: 20 },
  rules_text: "romi",
  upcard: "8D",
  totals: [50, -12],
  wins: [2, 1],
  histories: ["0 p p d7H KS d 2H", "1 p p d KS d3H 2H"],
  frames: [
    {},
    {},
    {},
    frame(0, "discard", "KS"),
    frame(1, "draw", "3H"),
    frame(1, "discard", "2H"),
  ],
};
const opened = (at) => parsePosition(reviewedPath(replay, at).replace("/analyse#", ""));

test("a review's link has the mover's score, and only what they had seen by then", () => {
  expect(opened(4)).toMatchObject({
    hand: "2H 3H",
    score: "-12:50",
    wins: "1:2",
    deals_played: "3",
    history: "1 p p d KS",
    played: "draw",
  });
  expect(opened(5)).toMatchObject({ history: "1 p p d KS d3H", took: "", played: "discard 2H" });
});

test("a position's link is readable, and keeps whatever was typed", () => {
  const position = { ...parsePosition(""), hand: "AS 2S", rules: "gin:knock_limit=5,deals=2" };
  expect(analysisPath(position)).toBe("/analyse#hand=AS+2S&rules=gin:knock_limit=5,deals=2");
  const typed = { ...position, taken: "kőr 7 & #=+%" };
  expect(parsePosition(analysisPath(typed).replace("/analyse#", ""))).toEqual(typed);
});
