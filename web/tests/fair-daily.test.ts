import { afterEach, describe, expect, test } from "vitest";
import dailyDeals from "../../tests/cases/daily-deals.json";
import { clear } from "../src/browser/storage";
import { hashOfText, randomHex } from "../src/fair/shuffle";
import { snapshots, verdict } from "./shuffled-deals";

afterEach(clear);

describe("a daily deal", () => {
  const dealtOn = (date, options) =>
    snapshots(hashOfText(`ginromi daily ${date}`), [null, null], options).shown;
  const shownAs = (date, shown) => shown.map((each) => ({ ...each, daily: { date } }));

  test.each(dailyDeals)("of $date has the published deck, and its own mark", ({ date, deck }) => {
    const shown = shownAs(date, dealtOn(date));
    expect([verdict(randomHex(), shown), shown[0].deal.upcard]).toEqual([
      "daily",
      deck.split(" ")[20],
    ]);
  });

  test.each([
    ["another day's cards", dealtOn("2027-01-01")],
    ["the other dealer", dealtOn("2026-12-31", { swapped: true })],
    ["other cards at first", [dealtOn("2027-01-01")[0], ...dealtOn("2026-12-31")]],
  ])("fails with %s", (_, shown) => {
    expect(verdict(randomHex(), shownAs("2026-12-31", shown))).toBe("failed");
  });
});
