/** Has the player's finished matches reviewed, the latest first, while the page is open. */

import { signal } from "@preact/signals";
import { route } from "../browser/route";
import { api, codeOf } from "../net/api";
import { saveLostADeal } from "../saved/reviews";
import { allSeats, isOver, loadSeat, type Seat, saveSeat } from "../saved/seats";
import { isTransient } from "../ui/requests";

const MOST_MATCHES = 30;
const POLL_MS = 3000;

/** This is the share that is done of the match under review, if there is one. */
export const progress = signal<number | null>(null);
/** This goes up whenever a match's review is finished. */
export const matchesReviewed = signal(0);

/** Lists the matches that count towards habits, the latest first. */
export const finishedMatches = () =>
  allSeats()
    .filter((seat) => isOver(seat) && !seat.summary?.practice)
    .slice(0, MOST_MATCHES);

/** These were refused, and are left alone until the page is loaded again. */
const refused = new Set<string>();
let underWay: { table: string; key: string; seat: number } | null = null;

export const waitingMatches = () =>
  finishedMatches().filter(({ table, reviewed }) => !reviewed && !refused.has(table));

function update(table: string, change: Partial<Seat>): void {
  const saved = loadSeat(table);
  if (saved) saveSeat({ ...saved, ...change });
}

/** Tells whether the match is done with. */
async function advance(match: Seat): Promise<boolean> {
  const { table } = match;
  try {
    if (underWay?.table !== table) {
      const review = await api.reviewFinishedMatch(match);
      update(table, { review });
      underWay = { table, ...review };
    }
    const overview = await api.backgroundOverview(underWay.key);
    const { deals } = overview;
    progress.value = deals.reduce((sum, deal) => sum + deal.progress, 0) / deals.length;
    if (!saveLostADeal(table, overview, underWay.seat)) return false;
    update(table, { reviewed: true });
  } catch (error) {
    if (isTransient(codeOf(error))) return false;
    if (codeOf(error) === "nothing_to_review") update(table, { reviewed: true });
    else refused.add(table);
  }
  underWay = null;
  return true;
}

/** Starts the work, and gives the function that stops it. */
export function reviewInBackground(): () => void {
  let stopped = false;
  const step = async () => {
    if (stopped) return;
    const [match] = waitingMatches();
    // The device has one thread, and at a table that is the player's.
    const atTable = STANDALONE && route.value.path.startsWith("/t/");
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
