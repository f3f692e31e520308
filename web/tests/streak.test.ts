import { afterEach, expect, test, vi } from "vitest";
import { addDays, localMoment, monthOf, weeksOf } from "../src/daily/dates";
import { streakOf, triesByDate } from "../src/daily/streak";

afterEach(() => vi.unstubAllEnvs());

/** Makes the list's entry for a deal that was begun at this moment, and by default finished. */
function played(begun, { date = begun.slice(0, 10), ...changes } = {}) {
  const daily = { date, begun, counts: begun.startsWith(date) };
  return { table: begun, daily, end: { ending: "daily" }, totals: [25, -10], ...changes };
}

const noon = (day, changes) => played(`2026-03-${day}T12:00:00+01:00`, changes);
const streak = (now, ...matches) => streakOf(triesByDate(matches).values(), now);
const UNFINISHED = { end: null, totals: [0, 0] };

test("a streak lasts until the end of the day after its last deal", () => {
  const days = [noon(12), noon(10), noon(11), { table: "a match", daily: null, totals: [0, 0] }];
  expect(streak("2026-03-12T13:00:00+01:00", ...days)).toEqual({ current: 3, best: 3 });
  expect(streak("2026-03-13T23:59:59+01:00", ...days)).toEqual({ current: 3, best: 3 });
  expect(streak("2026-03-14T00:00:00+01:00", ...days)).toEqual({ current: 0, best: 3 });
  expect(streak("2026-03-14T00:00:00+01:00")).toEqual({ current: 0, best: 0 });
});

test("a missed day that is played later does not mend the streak", () => {
  const days = [noon(10), noon(11), noon(13), noon(14, { date: "2026-03-12" })];
  expect(streak("2026-03-14T13:00:00+01:00", ...days)).toEqual({ current: 1, best: 2 });
});

test("midnight in the middle of a deal breaks nothing", () => {
  const [late, now] = ["2026-03-11T23:58:00+01:00", "2026-03-12T00:03:00+01:00"];
  expect(streak(now, noon(10), played(late, UNFINISHED)).current).toBe(1);
  expect(streak(now, noon(10), played(late, UNFINISHED), played(now)).current).toBe(2);
  expect(streak(now, noon(10), played(late)).current).toBe(2);
});

test("a deal that is left unfinished adds nothing, and never takes away what was shown", () => {
  const now = "2026-03-13T13:00:00+01:00";
  expect(streak(now, noon(10), noon(11, UNFINISHED), noon(12))).toEqual({ current: 2, best: 2 });
  expect(streak(now, noon(10), noon(11), noon(12)).current).toBe(3);
});

test.each([
  ["summer time begins", "2026-03-28T00:05:00+01:00", "2026-03-29T23:55:00+02:00", 2],
  ["summer time ends", "2026-10-24T00:05:00+02:00", "2026-10-25T23:55:00+01:00", 2],
  ["the year ends", "2026-12-31T23:59:00+01:00", "2027-01-01T00:00:00+01:00", 2],
  ["a night flight east", "2026-03-10T20:00:00-08:00", "2026-03-12T09:00:00+11:00", 2],
  ["a morning before it", "2026-03-10T06:00:00-08:00", "2026-03-12T09:00:00+11:00", 2],
  ["an evening after it", "2026-03-10T20:00:00-08:00", "2026-03-12T22:00:00+11:00", 2],
  ["a long day going west", "2026-03-10T00:30:00+12:00", "2026-03-11T23:30:00-08:00", 2],
  ["a day missed by both clocks", "2026-03-10T02:00:00-08:00", "2026-03-12T22:00:00+11:00", 1],
  ["a day missed at home", "2026-03-10T23:59:00+01:00", "2026-03-12T00:01:00+01:00", 1],
  ["a leap day missed", "2028-02-28T12:00:00Z", "2028-03-01T12:00:00Z", 1],
])("%s: after %s, a deal at %s makes a streak of %i", (_, first, second, length) => {
  expect(streak(second, played(first)).current).toBe(length - 1);
  expect(streak(second, played(first), played(second)).current).toBe(length);
});

test("after a flight west, today may be earlier than the last date played", () => {
  const days = [played("2026-03-11T09:00:00+13:00"), played("2026-03-12T09:00:00+13:00")];
  expect(streak("2026-03-11T20:00:00-10:00", ...days)).toEqual({ current: 2, best: 2 });
});

test("of two tables for one date, the first begun stands, in any order and time zone", () => {
  const first = played("2026-03-10T12:00:00+01:00", { totals: [-7, 25] });
  const [second, twin] = [played("2026-03-10T08:00:00-05:00"), { ...first, table: "twin" }];
  for (const matches of [
    [first, second, twin],
    [twin, second, first],
  ])
    expect([...triesByDate(matches).values()]).toMatchObject([{ table: first.table, points: -7 }]);
});

test.each([
  ["Europe/Budapest", "2026-07-01T01:30:00+02:00"],
  ["America/St_Johns", "2026-06-30T21:00:00-02:30"],
  ["UTC", "2026-06-30T23:30:00+00:00"],
])("the clock in %s shows %s", (zone, moment) => {
  vi.stubEnv("TZ", zone);
  expect(localMoment(Date.parse("2026-06-30T23:30:00Z"))).toBe(moment);
});

test("days and months are counted by the calendar, in any time zone", () => {
  vi.stubEnv("TZ", "America/Los_Angeles");
  expect(addDays("2026-11-01", 1)).toBe("2026-11-02");
  expect([monthOf("2026-03-31", -1), monthOf("2026-12-01", 1)]).toEqual([
    "2026-02-01",
    "2027-01-01",
  ]);
  const corners = (weeks) => [weeks.length, weeks[0][0], weeks.at(-1)[6]];
  expect(corners(weeksOf("2026-03-15", 1))).toEqual([6, "2026-02-23", "2026-04-05"]);
  expect(corners(weeksOf("2026-02-28", 0))).toEqual([4, "2026-02-01", "2026-02-28"]);
});
