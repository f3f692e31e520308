/**
 * Checks a finished deal: every card that the seat saw must follow from the shuffle whose hashes
 * were fixed before the deal. See `docs/shuffle.md`.
 */

import { cardsOf } from "../cards/deck";
import type { DealView, HistoryEntry, Showdown } from "../net/wire";
import { hashOfHex, shuffle } from "./shuffle";

export const HEX = /^[0-9a-f]{64}$/;

/**
 * The evidence for checking one deal. It holds the hashes of the table's secret and of each seat's
 * bytes, as they stood before this seat revealed its own, and what the seat saw in play.
 */
export interface AuditLog {
  commitment: string;
  commitments: (string | null)[];
  /** The server has contradicted itself already. */
  caught: boolean;
  history: HistoryEntry[];
  /** What the seat saw after each number of moves: the dealer, upcard, top discard and hand. */
  sights: Record<number, string>;
}

const viewText = (dealer: number, upcard: unknown, pile: string[], hand: string[]) =>
  `${dealer} ${upcard} ${pile.at(-1) ?? ""} ${hand.toSorted()}`;

export function logView(log: AuditLog, deal: DealView): AuditLog {
  const now = viewText(deal.dealer, deal.upcard, deal.discards, cardsOf(deal.hand));
  const [shorter = [], longer = []] = [log.history, deal.history].sort(
    (a, b) => a.length - b.length,
  );
  const rewritten = JSON.stringify(shorter) !== JSON.stringify(longer.slice(0, shorter.length));
  const changed = (log.sights[deal.history.length] ?? now) !== now;
  return {
    ...log,
    caught: log.caught || rewritten || changed,
    history: longer,
    sights: { ...log.sights, [deal.history.length]: now },
  };
}

export function verifyDeal(
  log: AuditLog,
  seat: number,
  deal: DealView,
  showdown: Showdown,
): boolean {
  const { proof } = showdown;
  const parts = proof ? [proof.secret, ...proof.added] : [];
  if (!proof || log.caught || parts.some((hex) => hex !== null && !HEX.test(hex))) {
    return false;
  }
  const promised = [log.commitment, ...log.commitments];
  if (JSON.stringify(parts.map((hex) => hex && hashOfHex(hex))) !== JSON.stringify(promised))
    return false;
  const { deck, dealer } = shuffle(proof.secret, proof.added);
  if (deal.number === 1 && deal.dealer !== dealer) return false;
  const hands = replayMoves(deck, deal.dealer, seat, log);
  const laidOff = showdown.lay_offs.flatMap((each) => each.cards);
  return [0, 1].every((at) => {
    const laid = showdown.hands[at];
    const shown = [...(laid ? cardsOf(laid) : []), ...(at === showdown.knocker ? [] : laidOff)];
    return hands !== null && String(hands[at]?.toSorted()) === String(shown.toSorted());
  });
}

/** Replays the history on the deck. Gives the final hands, or null if it contradicts the log. */
function replayMoves(
  deck: string[],
  dealer: number,
  seat: number,
  log: AuditLog,
): string[][] | null {
  const hands = [0, 1].map((at) =>
    deck.slice(0, 20).filter((_, n) => n % 2 === Number(at === dealer)),
  );
  const pile = deck.slice(20, 21);
  const stock = deck.slice(21);
  const agrees = (moves: number) => {
    const seen = log.sights[moves];
    return seen === undefined || seen === viewText(dealer, deck[20], pile, hands[seat] ?? []);
  };
  for (const [moves, { seat: mover, action, card }] of log.history.entries()) {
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
  return agrees(log.history.length) ? hands : null;
}
