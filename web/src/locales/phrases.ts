/** The catalogues share these helpers. In a text for `RichText`, `{7H}` is a card. */

/** More cards than this are counted, and not shown. */
export const FEW_CARDS = 4;

export const chips = (cards: string[]) => cards.map((card) => `{${card}}`).join("");

export const lowerFirst = (text: string) => text.replace(/^./, (first) => first.toLowerCase());

export function percent(chance: number, locale: string): string {
  if (chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1
    ? ">99%"
    : chance.toLocaleString(locale, { style: "percent" });
}
