/** Has the player's finished matches reviewed, the latest first, while the page is open. */

import { signal } from "@preact/signals";
import { route } from "../browser/route";
import { load, save } from "../browser/storage";
import { api } from "../net/api";
import { codeOf } from "../net/request";
import type { ListedMatch } from "../net/wire";
import { isReviewed, progressOf, startFinalReview } from "../review/final-review";
import { lists, refreshLists } from "../saved/lists";
import { finishedMatches, reviewOf } from "../saved/matches";
import { seatAt } from "../saved/tokens";
import { isTransient } from "../ui/requests";

const POLL_MS = 3000;

/** How far the current match's review has come, from 0 to 1, or null if none is running. */
export const progress = signal<number | null>(null);
/** This goes up whenever a match's review is finished. */
export const matchesReviewed = signal(0);

/** The tables whose review has finished or was refused. They are skipped until a reload. */
const settled = new Set<string>();
/** These tables' reviews are listed as done, but were made by an earlier coach. */
export const outdated = signal<string[]>([]);
let underWay: { table: string; key: string } | null = null;

export const waitingMatches = () =>
  finishedMatches().filter((match) => {
    const review = reviewOf(match);
    const done = review?.finished && review.lost && !outdated.value.includes(match.table);
    return !done && !settled.has(match.table) && !load(`too-long.${match.table}`);
  });

/** Starts the match's review, or polls it. Gives true once it has finished or been refused. */
async function advance({ table }: ListedMatch): Promise<boolean> {
  try {
    if (underWay?.table !== table) underWay = { table, key: await startFinalReview(seatAt(table)) };
    const { deals } = await api.overview(underWay.key, 1, true);
    progress.value = progressOf(deals);
    if (!isReviewed(deals)) return false;
    await refreshLists();
  } catch (error) {
    if (isTransient(codeOf(error))) return false;
    // A finished match never gets shorter, so no later visit need ask again.
    if (codeOf(error) === "too_long") save(`too-long.${table}`, true);
  }
  settled.add(table);
  underWay = null;
  return true;
}

/** Starts the work, and gives the function that stops it. */
export function reviewInBackground(): () => void {
  let stopped = false;
  const step = async () => {
    if (stopped) return;
    // The device has one thread, and at a table that is the player's.
    const atTable = STANDALONE && route.value.path.startsWith("/t/");
    if (!atTable && !lists.value) await refreshLists().catch(() => {});
    const [match] = waitingMatches();
    const done = match && !atTable && (await advance(match));
    if (done || !match) progress.value = null;
    if (done) matchesReviewed.value++;
    setTimeout(step, done ? 0 : POLL_MS);
  };
  setTimeout(step, POLL_MS);
  return () => {
    stopped = true;
  };
}
