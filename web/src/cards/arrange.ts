import type { Sort } from "../browser/settings";
import type { LaidOutHand } from "../net/wire";
import { cardsOf, FACE_DOWN, rankOf, suitOf } from "./deck";

/** Suits sort as clubs, diamonds, spades, hearts, so that the colours alternate. */
const suitPlace = (card: string) => [0, 1, 3, 2][suitOf(card)] ?? 0;
export const byRank = (a: string, b: string) =>
  rankOf(a) - rankOf(b) || suitPlace(a) - suitPlace(b);
const bySuit = (a: string, b: string) => suitPlace(a) - suitPlace(b) || rankOf(a) - rankOf(b);

/** Splits the hand into groups to draw apart. `custom` is an order that the player dragged. */
export function arrange(hand: LaidOutHand, sort: Sort, custom: string[] | null): string[][] {
  const cards = cardsOf(hand).filter((card) => card !== FACE_DOWN);
  const loose = hand.loose.filter((card) => card !== FACE_DOWN);
  let groups: string[][];
  if (custom) {
    const kept = custom.filter((card) => cards.includes(card));
    groups = [[...kept, ...cards.filter((card) => !custom.includes(card))]];
  } else if (sort === "melds") {
    groups = [...hand.melds, loose.toSorted(byRank)];
  } else {
    groups = [cards.toSorted(sort === "suit" ? bySuit : byRank)];
  }
  if (hand.loose.includes(FACE_DOWN)) groups.push([...(groups.pop() ?? []), FACE_DOWN]);
  return groups.filter((group) => group.length);
}

/** A slot places a card relative to its row's middle. The styles turn it into pixels. */
export interface Slot {
  row: number;
  /**
   * The card lies this many `steps` and `gaps` from the row's middle. A step is the distance
   * between two cards of one group, and a gap is that between two groups.
   */
  steps: number;
  gaps: number;
  rowSteps: number;
  rowGaps: number;
}

const MAX_ROW_CARDS = 7;

export function slotsFor(groups: string[][], twoRows: boolean): Slot[] {
  const groupAt = groups.flatMap((group, index) => group.map(() => index));
  const cut = twoRows ? bestCut(groupAt) : groupAt.length;
  return [groupAt.slice(0, cut), groupAt.slice(cut)].flatMap((members, row) => {
    const first = members[0] ?? 0;
    const rowGaps = (members.at(-1) ?? 0) - first;
    const rowSteps = members.length - 1 - rowGaps;
    return members.map((group, place) => ({
      row,
      steps: place - (group - first) - rowSteps / 2,
      gaps: group - first - rowGaps / 2,
      rowSteps,
      rowGaps,
    }));
  });
}

/** Ends the first row near the middle, and outside a meld if possible. */
function bestCut(groupAt: number[]): number {
  const count = groupAt.length;
  const cost = (cut: number) => {
    const splits = groupAt[cut] === groupAt[cut - 1];
    const isLastGroup = groupAt[cut] === groupAt.at(-1);
    const mostGroups = Math.max(
      ...[groupAt.slice(0, cut), groupAt.slice(cut)].map((row) => new Set(row).size),
    );
    return Math.abs(cut - 5) + (splits ? (isLastGroup ? 1.5 : 5) : 0) + (mostGroups > 2 ? 4 : 0);
  };
  const cuts = [3, 4, 5, 6, 7].filter((cut) => count - cut <= MAX_ROW_CARDS);
  return cuts.reduce((best, cut) => (cost(cut) < cost(best) ? cut : best));
}

export function moveCard(order: string[], card: string, to: number): string[] {
  return order.filter((each) => each !== card).toSpliced(to, 0, card);
}
