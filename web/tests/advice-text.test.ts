import { expect, test } from "vitest";
import { LANGUAGES } from "../src/i18n/languages";

const move = (action, card = null) => ({ action, card, melds: null, gin: false, big_gin: false });
const drawing = {
  move: move("draw"),
  end: null,
  deadwood: 27,
  outs: [],
  wanted: null,
  undercut: null,
  draws_left: 9,
};
const taking = { ...drawing, move: move("take", "JH"), end: move("discard", "KC"), deadwood: 12 };

test.each([
  ["en", "Then discard {KC}, which leaves 12 deadwood.", "The hand has 27 deadwood now."],
  ["hu", "Utána: {KC} eldobása. Így 12 pont marad.", "Most 27 pont van kézben."],
])("in %s, a take's deadwood is said to follow its discard", (code, take, draw) => {
  const { why } = LANGUAGES[code].coach;
  expect([why(taking), why(drawing)]).toEqual([take, draw]);
});

test("a few cards that would meld are shown, and many are counted", () => {
  const withOuts = (outs) => LANGUAGES.en.coach.why({ ...drawing, outs: outs.split(" ") });
  expect(withOuts("2C 3D")).toContain("{2C}{3D} would meld.");
  expect(withOuts("2C 3D 4H 5S 6C")).toContain("5 cards would meld.");
});
