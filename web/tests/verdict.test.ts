import { expect, test } from "vitest";
import { verdictMark } from "../src/board/mark";
import { puzzles } from "../src/locales/en/puzzles";

const played = (text) => ({ action: text.split(" ")[0], card: text.split(" ")[1] });

test.each([
  ["knock QD", "discard QD", "You knocked.", "wrong"],
  ["discard QD", "knock QD", "You played on.", "wrong"],
  ["discard 2C", "discard QD", "You discarded {2C}.", "right"],
  ["knock 2C", "knock QD", "You knocked, discarding {2C}.", "right"],
  ["pass", "take QD", "You passed.", "right"],
])("a wrong %s, where %s is best, reads “%s” and marks the queen %s", (own, better, text, mark) => {
  const [move, best] = [own, better].map(played);
  expect(puzzles.youPlayed(move, best)).toBe(text);
  expect(verdictMark({ move, best, right: false }, (each) => each.card === "QD")).toBe(mark);
});
