import { api } from "../net/api";
import { useQuery } from "../ui/requests";
import { cardText } from "./card";
import { DECK } from "./deck";

export const TYPING_MS = 350;

const SHOWN = new Map(DECK.map((card) => [cardText(card), card]));

/** Writes cards into a text field. */
export const typedCards = (cards: string[]) => cards.map((card) => cardText(card)).join(" ");

/** Reads the cards in a text: at once if the grid wrote it, and otherwise by the server. */
export function useCards(text: string) {
  const words = text.split(" ").flatMap((word) => (word ? (SHOWN.get(word) ?? word) : []));
  const plain = words.every((word, at) => DECK.includes(word) && words.indexOf(word) === at);
  const read = useQuery(plain ? null : () => api.readCards({ text }), text, {
    debounce: TYPING_MS,
  });
  const known = plain || (!read.stale && !read.error);
  return { cards: plain ? words : (read.value ?? []), known, error: !read.stale && read.error };
}
