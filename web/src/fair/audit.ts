/**
 * Checks a finished deal: every card that the seat saw must follow from the shuffle that the server
 * has revealed. See `docs/shuffle.md`.
 */

import { cardsOf } from "../cards/deck";
import type { DealView, HistoryEntry, Showdown } from "../net/wire";

/** What the seat saw of one line of play. */
interface Line {
  history: HistoryEntry[];
  /** What the seat saw after each number of moves: the dealer, upcard, top discard and hand. */
  sights: Record<number, string>;
}

/** What the seat saw of a deal. */
export interface PlayLog extends Line {
  /** Lines of play that the server has taken back, as it does when it is restored from a backup. */
  undone?: Line[];
}

export const NOTHING_SEEN: PlayLog = { history: [], sights: {} };

const viewText = (dealer: number, upcard: unknown, pile: string[], hand: string[]) =>
  `${dealer} ${upcard} ${pile.at(-1) ?? ""} ${hand.toSorted()}`;

const dealerIn = ({ sights }: Line) => Number(Object.values(sights)[0]?.[0]);

/** Adds a view to the log. An older view, as from a tab that lags, takes nothing back. */
export function logView({ history, sights, undone = [] }: PlayLog, deal: DealView): PlayLog {
  const now = viewText(deal.dealer, deal.upcard, deal.discards, cardsOf(deal.hand));
  const seen = { [deal.history.length]: now };
  const [shorter = [], longer = []] = [history, deal.history].sort((a, b) => a.length - b.length);
  const follows =
    (!deal.showdown || history.length <= deal.history.length) &&
    JSON.stringify(shorter) === JSON.stringify(longer.slice(0, shorter.length)) &&
    (sights[deal.history.length] ?? now) === now &&
    Object.values(sights).every((text) => text.startsWith(`${deal.dealer} ${deal.upcard} `));
  return follows
    ? { history: longer, sights: { ...sights, ...seen }, undone }
    : { history: deal.history, sights: seen, undone: [...undone, { history, sights }] };
}

/** Tells whether the cards that were seen in a line of play came from this deck. */
export const fitsDeck = (deck: string[], seat: number, line: Line) =>
  replayMoves(deck, seat, line) !== null;

/** Tells whether a line of play on this deck leads to the hands that the showdown shows. */
export function leadsTo(deck: string[], seat: number, line: Line, showdown: Showdown): boolean {
  const hands = replayMoves(deck, seat, line);
  const laidOff = showdown.lay_offs.flatMap((each) => each.cards);
  return [0, 1].every((at) => {
    const laid = showdown.hands[at];
    const shown = [...(laid ? cardsOf(laid) : []), ...(at === showdown.knocker ? [] : laidOff)];
    return hands !== null && String(hands[at]?.toSorted()) === String(shown.toSorted());
  });
}

/** Replays the history on the deck. Gives the final hands, or null if it contradicts the line. */
function replayMoves(deck: string[], seat: number, line: Line): string[][] | null {
  const dealer = dealerIn(line);
  const hands = [0, 1].map((at) =>
    deck.slice(0, 20).filter((_, n) => n % 2 === Number(at === dealer)),
  );
  const pile = deck.slice(20, 21);
  const stock = deck.slice(21);
  const agrees = (moves: number) => {
    const seen = line.sights[moves];
    return seen === undefined || seen === viewText(dealer, deck[20], pile, hands[seat] ?? []);
  };
  for (const [moves, { seat: mover, action, card }] of line.history.entries()) {
    const hand = hands[mover];
    if (!hand || !agrees(moves)) return null;
    if (action === "take" || action === "draw") {
      const picked = action === "take" ? pile.pop() : stock.shift();
      if (!picked || (card ?? picked) !== picked) return null;
      hand.push(picked);
    } else if (action === "discard" || (action === "knock" && card)) {
      // A big gin is a knock that names no card, since it discards none.
      if (!card || !hand.includes(card)) return null;
      pile.push(...hand.splice(hand.indexOf(card), 1));
    }
  }
  return agrees(line.history.length) ? hands : null;
}
