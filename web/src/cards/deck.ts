/** A card is its canonical text, such as `7H`. */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** A card that was drawn, and that the server has not named yet. */
export const UNNAMED = "??";

export const rankOf = (card: string) => RANKS.indexOf(card.charAt(0));
export const suitOf = (card: string) => SUITS.indexOf(card.charAt(1));

export const cardsOf = (laid: { melds: string[][]; loose: string[] }) => [
  ...laid.melds.flat(),
  ...laid.loose,
];
