import { expect, test, vi } from "vitest";
import { bandsFor, nextOpponent } from "../src/level/ranks";

vi.mock("../src/browser/route", () => ({ route: {} }));
vi.stubGlobal("document", { documentElement: { dataset: {} } });
const { lists } = await import("../src/saved/lists");
const { waitingMatches } = await import("../src/habits/background");
const { matchesForLevel } = await import("../src/level/use-level");

const now = Date.now() / 1000;

/** Lists these matches, the latest first. `reviewed` is the number of deals in a match's review. */
function list(matches) {
  const all = Object.entries(matches).map(([table, match]) => ({
    ...{ table, end: {}, recorded_deals: 3, reviewed: 3, changed: now },
    ...match,
  }));
  const reviews = all.flatMap(({ table, end, reviewed }) =>
    reviewed ? { table, deal_count: reviewed, finished: Boolean(end), lost: [1, 1] } : [],
  );
  lists.value = { matches: all, reviews };
}

const tables = (last) => matchesForLevel(last).map(({ match }) => match.table);

test("the level goes by the reviewed matches that count, up to the one that is asked about", () => {
  list({
    running: { end: null },
    practice: { practice: true },
    phone: { one_device: true },
    past: { daily: { counts: false } },
    daily: { daily: { counts: true } },
    unreviewed: { reviewed: 0 },
    long: { recorded_deals: 200, reviewed: 200 },
    older: {},
  });
  expect(tables()).toEqual(["long", "daily", "running"]);
  expect(tables("daily")).toEqual(["long", "daily"]);
  expect(tables("practice")).toEqual([]);
});

test("a match that was left is reviewed, and so is one whose review lacks its resigned deal", () => {
  list({
    running: { end: null, reviewed: 0 },
    left: { end: null, reviewed: 0, changed: now - 7200 },
    leftAndReviewed: { end: null, changed: now - 7200 },
    resigned: { reviewed: 2 },
    done: {},
  });
  expect(waitingMatches().map(({ table }) => table)).toEqual(["left", "resigned"]);
});

test.each([
  ["medium", "easy", "medium"],
  ["medium", "", "medium"],
  ["medium", "medium", "hard"],
  ["easy", "expert", "medium"],
  ["expert", "expert", "expert"],
])("a player who rises to %s against %j is offered %s", (level, bot, offered) => {
  expect(nextOpponent(level, bot)).toBe(offered);
});

test("the chart has room for every rating, and for the level above", () => {
  const histories = [[0], [2.4], [0.9, 3.1], [5]];
  expect(histories.map((ratings) => bandsFor(ratings).join())).toEqual([
    "0,3",
    "1,4",
    "0,5",
    "2,5",
  ]);
});
