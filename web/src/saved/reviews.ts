/** The browser lists the reviews that it has opened, apart from its own tables'. */

import { loadAll, save } from "../browser/storage";
import type { Named, Overview } from "../net/wire";
import { finalTotals } from "../score/totals";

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
