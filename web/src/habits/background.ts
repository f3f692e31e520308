/** Has the player's matches reviewed, the latest first, while the page is open. */

import { signal } from "@preact/signals";
import { route } from "../browser/route";
import { load, save } from "../browser/storage";
import { api } from "../net/api";
import { codeOf } from "../net/request";
import type { ListedMatch } from "../net/wire";
import { isReviewed, progressOf, startFinalReview } from "../review/final-review";
import { lists, refreshLists } from "../saved/lists";
import { MOST_MATCHES, matchAt, ratedMatches, reviewOf } from "../saved/matches";
import { keepReview, seatAt } from "../saved/tokens";
import { isTransient } from "../ui/requests";

const POLL_MS = 3000;
/** The finished deals of a running match are reviewed once it has been left for this long. */
const LEFT_MS = 60 * 60 * 1000;

/** How far the current match's review has come, from 0 to 1, or null if none is running. */
export const progress = signal<number | null>(null);
/** This goes up whenever a match's review is finished. */
export const matchesReviewed = signal(0);

/** The matches whose review has finished or was refused. They are skipped until a reload. */
const settled = new Set<string>();
/** These tables' reviews are listed as done, but were made by an earlier coach. */
export const outdated = signal<string[]>([]);
let underWay: { version: string; key: string } | null = null;

export const waitingMatches = () =>
  ratedMatches()
    .filter(({ end, changed }) => end || Date.now() > 1000 * changed + LEFT_MS)
    .slice(0, MOST_MATCHES)
    .filter((match) => {
      const review = reviewOf(match);
      const whole = review?.deal_count === match.recorded_deals && (review.finished || !match.end);
      const done = whole && review.lost && !outdated.value.includes(match.table);
      return !done && !settled.has(versionOf(match)) && !load(`too-long.${match.table}`);
    });

/** A match that was left may be taken up again, and then needs another review. */
const versionOf = ({ table, recorded_deals, end }: ListedMatch) =>
  `${table} ${recorded_deals} ${!end}`;

async function startReview({ table, seat, end }: ListedMatch): Promise<string> {
  if (end) return startFinalReview(seatAt(table));
  const { key } = await api.reviewTable(seatAt(table));
  keepReview({ key, table, seat });
  return key;
}

/** Starts the match's review, or polls it. Gives true once it has finished or been refused. */
async function advance(match: ListedMatch): Promise<boolean> {
  const version = versionOf(match);
  try {
    if (underWay?.version !== version) underWay = { version, key: await startReview(match) };
    const { deals } = await api.overview(underWay.key, 1, true);
    progress.value = progressOf(deals);
    if (!isReviewed(deals)) return false;
    await refreshLists();
  } catch (error) {
    if (isTransient(codeOf(error))) return false;
    // A match never gets shorter, so no later visit need ask again.
    if (codeOf(error) === "too_long") save(`too-long.${match.table}`, true);
  }
  settled.add(version);
  underWay = null;
  return true;
}

/** Starts the work, and gives the function that stops it. */
export function reviewInBackground(): () => void {
  let stopped = false;
  const step = async () => {
    if (stopped) return;
    // The device has one thread, and until a match ends, that is the player's.
    const table = STANDALONE && /^\/t\/(.+)/.exec(route.value.path)?.[1];
    const atTable = table && !matchAt(table)?.end;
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
