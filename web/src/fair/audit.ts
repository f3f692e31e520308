/** Whether all that a seat was shown in a deal follows from the shuffle that it was promised. */

import { cardsOf } from "../cards/deck";
import type { DealView, Happening, Showdown } from "../net/wire";
import { hashOfHex, shuffle } from "./shuffle";

/** The hashes that were fixed before this seat revealed its bytes, and what it saw afterwards. */
export interface Testimony {
  commitment: string;
  commitments: (string | null)[];
  /** The server has contradicted itself already. */
  caught: boolean;
  history: Happening[];
  /** The dealer, the upcard, the discard pile and the hand, by the number of moves before them. */
  sights: Record<number, string>;
}

const sight = (dealer: number, upcard: unknown, pile: string[], hand: string[]) =>
  `${dealer} ${upcard} ${pile.at(-1) ?? ""} ${hand.toSorted()}`;

export function withSight(testimony: Testimony, deal: DealView): Testimony {
  const now = sight(deal.dealer, deal.upcard, deal.discards, cardsOf(deal.hand));
  const [shorter = [], longer = []] = [testimony.history, deal.history].sort(
    (a, b) => a.length - b.length,
  );
  const retold = JSON.stringify(shorter) !== JSON.stringify(longer.slice(0, shorter.length));
  const changed = (testimony.sights[deal.history.length] ?? now) !== now;
  return {
    ...testimony,
    caught: testimony.caught || retold || changed,
    history: longer,
    sights: { ...testimony.sights, [deal.history.length]: now },
  };
}

export function holds(
  testimony: Testimony,
  seat: number,
  deal: DealView,
  showdown: Showdown,
): boolean {
  const { proof } = showdown;
  const parts = proof ? [proof.secret, ...proof.added] : [];
  if (
    !proof ||
    testimony.caught ||
    parts.some((hex) => hex !== null && !/^[0-9a-f]{64}$/.test(hex))
  ) {
    return false;
  }
  const promised = [testimony.commitment, ...testimony.commitments];
  if (JSON.stringify(parts.map((hex) => hex && hashOfHex(hex))) !== JSON.stringify(promised))
    return false;
  const { deck, dealer } = shuffle(proof.secret, proof.added);
  if (deal.number === 1 && deal.dealer !== dealer) return false;
  const hands = follow(deck, deal.dealer, seat, testimony);
  const laidOff = showdown.lay_offs.flatMap((each) => each.cards);
  return [0, 1].every((at) => {
    const laid = showdown.hands[at];
    const shown = [...(laid ? cardsOf(laid) : []), ...(at === showdown.knocker ? [] : laidOff)];
    return hands !== null && String(hands[at]?.toSorted()) === String(shown.toSorted());
  });
}

/** Move the deck's cards as the history says. Gives the last hands, or null where it cannot be so. */
function follow(
  deck: string[],
  dealer: number,
  seat: number,
  testimony: Testimony,
): string[][] | null {
  const hands = [0, 1].map((at) =>
    deck.slice(0, 20).filter((_, n) => n % 2 === Number(at === dealer)),
  );
  const pile = deck.slice(20, 21);
  const stock = deck.slice(21);
  const agrees = (moves: number) => {
    const seen = testimony.sights[moves];
    return seen === undefined || seen === sight(dealer, deck[20], pile, hands[seat] ?? []);
  };
  for (const [moves, { seat: mover, action, card }] of testimony.history.entries()) {
    const hand = hands[mover];
    if (!hand || !agrees(moves)) return null;
    if (action === "take" || action === "draw") {
      const picked = action === "take" ? pile.pop() : stock.shift();
      if (!picked || (card ?? picked) !== picked) return null;
      hand.push(picked);
    } else if (action !== "pass") {
      if (!card || !hand.includes(card)) return null;
      pile.push(...hand.splice(hand.indexOf(card), 1));
    }
  }
  return agrees(testimony.history.length) ? hands : null;
}
