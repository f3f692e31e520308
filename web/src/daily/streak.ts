/** Works out the streak from the player's list of matches. Nothing else is stored about it. */

import type { Daily, ListedMatch } from "../net/wire";
import { addDays, dateByClock, dateOf } from "./dates";

export type Table = Pick<ListedMatch, "table" | "daily" | "end" | "totals">;

/** The player's try at a date's deal. It belongs to that date however late it is finished. */
export interface Try extends Daily {
  table: string;
  /** The player's points, or null while the deal is under way. */
  points: number | null;
}

/**
 * Finds each date's try. Linking two devices, or an import, can bring two tables for one date
 * together, and then the one that was begun first stands.
 */
export function triesByDate(tables: Table[]): Map<string, Try> {
  const tries = tables.flatMap(({ daily, table, end, totals: [own = 0] }) =>
    daily ? { ...daily, table, points: end ? own : null } : [],
  );
  tries.sort((a, b) => Date.parse(b.begun) - Date.parse(a.begun) || (a.table < b.table ? 1 : -1));
  return new Map(tries.map((each) => [each.date, each]));
}

/** Says how a day stands in the calendar, given its try. */
export function kindOf(own: Try | undefined) {
  if (!own) return "missed";
  if (own.points === null) return "open";
  return own.counts ? "counted" : "late";
}

/**
 * Tells whether no day was missed between two moments. A flight east can skip a local date, so it
 * is enough that they fall on consecutive dates by the clock of either one.
 */
function follows(earlier: string, later: string): boolean {
  const next = addDays(dateOf(earlier), 1);
  return (
    dateOf(later) <= next ||
    dateByClock(later, earlier) <= next ||
    dateOf(later) <= addDays(dateByClock(earlier, later), 1)
  );
}

/** Tells whether a try is under way, and is from today or yesterday. */
export const isPending = ({ counts, points, begun }: Try, now: string) =>
  counts && points === null && follows(begun, now);

/**
 * Counts the finished tries in a row. One that was begun on its day adds nothing until it is
 * finished, but holds the streak together, so that midnight in mid-deal does not break it.
 */
export function streakOf(tries: Iterable<Try>, now: string): { current: number; best: number } {
  const counted = [...tries]
    .filter((each) => each.counts)
    .sort((a, b) => (a.date < b.date ? -1 : 1));
  let [length, best, last] = [0, 0, now];
  for (const { begun, points } of counted) {
    length = (follows(last, begun) ? length : 0) + (points === null ? 0 : 1);
    best = Math.max(best, length);
    last = begun;
  }
  return { current: follows(last, now) ? length : 0, best };
}
