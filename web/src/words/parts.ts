/** Pieces of sentences. In a text for `Sentence`, `{7H}` is a card. */

export const FEW_DRAWS = 8;

export const chips = (cards: string[]) => cards.map((card) => `{${card}}`).join("");

export const percent = (chance: number) =>
  chance < 0.005 ? "<1%" : `${Math.round(100 * chance)}%`;

/** English only. */
export const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? "" : "s"}`;
