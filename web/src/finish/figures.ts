/** Works out what a match's result says, from its score sheet and its review. */

import type { Highlight, ReviewedDeal, Row } from "../net/wire";

const sum = (numbers: number[]) => numbers.reduce((all, each) => all + each, 0);

export const leadOf = (points: number[], seat: number) =>
  (points[seat] ?? 0) - (points[1 - seat] ?? 0);

/** Gives both totals before the first deal and after each. Practice does not begin at 0. */
export function runningTotals({ sheet, totals }: { sheet: Row[]; totals: number[] }): number[][] {
  const before = (deal: number) =>
    totals.map((total, at) => total - sum(sheet.slice(deal).map((row) => row.points[at] ?? 0)));
  return [...sheet.keys(), sheet.length].map(before);
}

/** Gives the smallest lead that a seat had after any deal. It is negative if they ever trailed. */
export const smallestLead = (running: number[][], seat: number) =>
  Math.min(...running.slice(1).map((totals) => leadOf(totals, seat)));

/**
 * Splits a seat's lead over the finished deals into whole numbers that add up to it: what the cards
 * brought, how much less it gave away than the opponent, and the rest.
 */
export function splitLead(deals: ReviewedDeal[], seat: number) {
  const finished = deals.flatMap(({ result, summary }) =>
    result && summary ? [{ ...summary, points: result.points }] : [],
  );
  const lead = sum(finished.map(({ points }) => leadOf(points, seat)));
  const cards = Math.round(sum(finished.map(({ luck }) => luck[seat] ?? 0)));
  const play = Math.round(sum(finished.map(({ lost }) => leadOf(lost, 1 - seat))));
  return { lead, cards, play, rest: lead - cards - play };
}

export type Placed = Highlight & { deal: number };

/** Finds a seat's best and costliest decisions of the match. Either may be missing. */
export function highlightsOf(deals: ReviewedDeal[], seat: number) {
  const largestFirst = (of: (deal: ReviewedDeal) => Highlight[] | undefined): Placed[] =>
    deals
      .flatMap((deal, index) => (of(deal) ?? []).map((each) => ({ ...each, deal: index + 1 })))
      .filter((each) => each.seat === seat)
      .toSorted((a, b) => b.swing - a.swing);
  // A hint to take a card also names the discard, which is the next frame.
  const unaided = largestFirst(({ summary, aided }) =>
    summary?.best_decisions.filter(({ frame }) => !aided.some((at) => [0, 1].includes(frame - at))),
  );
  return {
    // Most players knock when they can, so any other find says more about them.
    best: unaided.find(({ move }) => move.action !== "knock") ?? unaided.at(0),
    costliest: largestFirst(({ summary }) => summary?.costliest).at(0),
  };
}
