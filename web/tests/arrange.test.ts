import { expect, test } from "vitest";
import { arrange, slotsFor } from "../src/cards/arrange";

const hand = { melds: [["AS", "2S", "3S"]], loose: ["KC", "2D", "2H"], deadwood: 14 };

test.each([
  ["melds", "AS,2S,3S 2D,2H,KC"],
  ["suit", "KC,2D,AS,2S,3S,2H"],
  ["rank", "AS,2D,2S,2H,3S,KC"],
])("sorting by %s", (sort, order) => {
  expect(arrange(hand, sort, null).join(" ")).toBe(order);
});

test("an own order drops cards that have gone, and puts new ones last", () => {
  expect(arrange(hand, "melds", ["2H", "9C", "KC", "3S", "2S", "AS"]).join(" ")).toBe(
    "2H,KC,3S,2S,AS,2D",
  );
});

test.each([
  [[10], 5],
  [[11], 5],
  [[3, 3, 5], 6],
  [[4, 4, 3], 4],
  [[3, 3, 3, 2], 6],
  [[3, 3, 4, 1], 6],
  [[3, 8], 5],
  [[7, 4], 7],
])("groups of %j have %i cards in the first of two rows", (sizes, first) => {
  const slots = slotsFor(
    sizes.map((size) => Array(size).fill("AS")),
    true,
  );
  expect(slots.filter((slot) => slot.row === 0)).toHaveLength(first);
});
