import type { PadView, Upcard } from "../net/wire";

/** The server wants an upcard in every row. Where the rules ignore it, this one is sent. */
const STAND_IN = "TC";

export const needsUpcard = ({ rules }: PadView) =>
  rules.knock_limit === "upcard" || rules.spades_double;

/** Of the deal that is being played. */
export function upcardOf(pad: PadView): Upcard | null {
  if (needsUpcard(pad)) return pad.upcard;
  return { card: STAND_IN, knock_limit: Number(pad.rules.knock_limit), doubled: false };
}
