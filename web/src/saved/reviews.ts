/** The browser lists the reviews that it has opened, apart from its own tables'. */

import { loadAll, save } from "../browser/storage";
import type { Named, Overview } from "../net/wire";
import { finalTotals } from "../score/totals";
import { loadSeat, saveSeat } from "./seats";

export interface SavedReview {
  key: string;
  players: Named[];
  totals: number[];
  opened: number;
  /** The server does not know it. */
  gone?: boolean;
}

export function saveReview(key: string, overview: Overview): void {
  const totals = finalTotals(overview);
  save(`review.${key}`, { key, players: overview.players, totals, opened: Date.now() });
}

export const allReviews = () =>
  loadAll<SavedReview>("review.")
    .filter((review) => !review.gone)
    .sort((a, b) => b.opened - a.opened);

/** Notes what a seat lost a deal at its table, and tells whether the review is complete. */
export function saveLostADeal(table: string, { deals }: Overview, seat: number): boolean {
  if (!deals.every((deal) => deal.summary)) return false;
  const lost = deals.reduce((sum, deal) => sum + (deal.summary?.lost[seat] ?? 0), 0);
  const saved = loadSeat(table);
  if (saved) saveSeat({ ...saved, lostADeal: lost / deals.length });
  return true;
}
