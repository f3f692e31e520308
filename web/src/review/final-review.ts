/** Has a finished match reviewed, and follows the review until it is done. */

import { useRef } from "preact/hooks";
import { api } from "../net/api";
import type { Refusal } from "../net/request";
import type { Overview, ReviewedDeal } from "../net/wire";
import { keepReview, type Seat } from "../saved/tokens";
import { useQuery } from "../ui/requests";

const POLL_MS = 500;

export const isReviewed = (deals: ReviewedDeal[]) => deals.every((deal) => deal.summary);

/** Says how far the review of these deals has come, from 0 to 1. */
export const progressOf = (deals: ReviewedDeal[]) =>
  deals.reduce((sum, deal) => sum + deal.progress, 0) / deals.length;

/** Stores a finished match for the coach, and gives its review's key. */
export async function startFinalReview(saved: Seat): Promise<string> {
  const { key, seat } = await api.reviewFinishedMatch(saved);
  keepReview({ key, table: saved.table, seat });
  return key;
}

export interface FinalReview {
  key: string | null;
  /** From 0 to 1. */
  progress: number;
  /** This is null until every deal has its summary. */
  overview: Overview | null;
  /** After an error that may pass, such as a lost connection, the hook keeps trying. */
  error: Refusal | null;
}

/** Reviews the finished match of this seat. Give null for a match that has no finished deal. */
export function useFinalReview(saved: Seat | null): FinalReview {
  const keys = useRef<Record<string, string>>({});
  const poll = async (seat: Seat) => {
    const key = keys.current[seat.table] ?? (await startFinalReview(seat));
    keys.current[seat.table] = key;
    return { key, overview: await api.overview(key) };
  };
  const { value, error, stale } = useQuery(saved && (() => poll(saved)), saved?.table ?? "", {
    refetch: ({ overview }) => (isReviewed(overview.deals) ? null : POLL_MS),
  });
  if (!value || stale) return { key: null, progress: 0, overview: null, error };
  const { key, overview } = value;
  const { deals } = overview;
  return { key, progress: progressOf(deals), overview: isReviewed(deals) ? overview : null, error };
}
