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
  /** Lines of play that the server undid unasked, as it does when it is restored from a backup. */
  undone?: Line[];
  /** Lines of play that were undone because the player asked for it. */
  takenBack?: Line[];
  /** The match's count of take-backs in the latest view. */
  takeBacks?: number;
  /** The player has asked to take back the move with this index, and has not moved since. */
  asked?: number;
}

export const NOTHING_SEEN: PlayLog = { history: [], sights: {} };

const viewText = (dealer: number, upcard: unknown, pile: string[], hand: string[]) =>
  `${dealer} ${upcard} ${pile.at(-1) ?? ""} ${hand.toSorted()}`;

const dealerIn = ({ sights }: Line) => Number(Object.values(sights)[0]?.[0]);

const sightOf = (deal: DealView) =>
  viewText(deal.dealer, deal.upcard, deal.discards, cardsOf(deal.hand));

const beginsWith = (history: HistoryEntry[], start: HistoryEntry[]) =>
  JSON.stringify(history.slice(0, start.length)) === JSON.stringify(start);

/** Tells whether a view is of an earlier or a later moment in this line of play. */
function isOnLine({ history, sights }: Line, deal: DealView): boolean {
  const now = sightOf(deal);
  return (
    (beginsWith(deal.history, history) || (!deal.showdown && beginsWith(history, deal.history))) &&
    (sights[deal.history.length] ?? now) === now &&
    Object.values(sights).every((text) => text.startsWith(`${deal.dealer} ${deal.upcard} `))
  );
}

/**
 * Adds a view to the log. `takeBacks` is the count in the view's snapshot. An older view, as from a
 * tab that lags, takes nothing back.
 */
export function logView(log: PlayLog, deal: DealView, seat: number, takeBacks: number): PlayLog {
  const { history, sights, undone = [], takenBack = [], asked } = log;
  const moves = deal.history.length;
  const newTakeBacks = takeBacks - (log.takeBacks ?? takeBacks);
  const showed = (line: Line) => moves <= line.history.length && isOnLine(line, deal);
  if (newTakeBacks < 0 && takenBack.some(showed)) return log;

  const [line, seen] = [{ history, sights }, { [moves]: sightOf(deal) }];
  const onLine = isOnLine(line, deal);
  const next = { history: deal.history, sights: seen, undone, takenBack, takeBacks };
  if (onLine && newTakeBacks === 1 && asked === moves)
    return { ...next, takenBack: [...takenBack, line] };
  if (!onLine || newTakeBacks) return { ...next, undone: [...undone, line] };
  const movedOn = deal.history.some((move, at) => move.seat === seat && at > (asked ?? at));
  return {
    ...next,
    history: moves > history.length ? deal.history : history,
    sights: { ...sights, ...seen },
    asked: movedOn ? undefined : asked,
  };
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
