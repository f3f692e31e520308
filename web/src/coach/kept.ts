/** The reviews that this browser has opened, apart from those of its own tables. */

import type { Named, Overview } from "../net/wire";
import { keysUnder, recall, remember } from "../storage";

export interface KeptReview {
  key: string;
  players: Named[];
  totals: number[];
  opened: number;
}

export function keepReview(key: string, { players, deals }: Overview): void {
  const totals = players.map((_, seat) =>
    deals.reduce((sum, { result }) => sum + (result?.points[seat] ?? 0), 0),
  );
  remember(`review.${key}`, { key, players, totals, opened: Date.now() });
}

export const allReviews = () =>
  keysUnder("review.")
    .flatMap((key) => recall<KeptReview>(key) ?? [])
    .sort((a, b) => b.opened - a.opened);
