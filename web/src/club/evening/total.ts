/** A phone's number pad has no minus, so a total is typed as text and has a button for its sign. */

const MINUS = /^\s*[-−–—]/;

/** Gives the number that was typed, or null if it is no total. */
export function readTotal(text: string): number | null {
  const digits = /^\s*[-−–—+]?\s*(\d{1,5})\s*$/.exec(text.normalize("NFKC"))?.[1];
  if (digits === undefined) return null;
  return isNegative(text) ? 0 - Number(digits) : Number(digits);
}

export const isNegative = (text: string) => MINUS.test(text.normalize("NFKC"));

export const withOtherSign = (text: string) =>
  isNegative(text) ? text.normalize("NFKC").replace(MINUS, "") : `−${text.replace("+", "").trim()}`;
