/**
 * The browser keeps a seat's secret, a pad's or a club's token or a review's key until the server
 * says that it is the player's. Only a browser that refuses the cookie keeps them for good.
 */

import { load, loadAll, remove, save } from "../browser/storage";
import { startAudit } from "../fair/protocol";
import { hashOfText } from "../fair/shuffle";
import type { PresentedReview } from "../net/wire";

export interface Seat {
  table: string;
  /** This is empty where the cookie, or the device itself, opens the seat. */
  secret: string;
  /** Only the browser that made the table has this. It is empty until the invitation is made. */
  invitation?: string;
  /** For a practice deal, the path of the place in the review that it was started from. */
  triedFrom?: string;
}

/**
 * Tells whether this is a stored name, such as a pad's, and not a token from a link. A name is a
 * hash, and opens the thing only for a player who has a grant to it.
 */
export const isName = (token: string) => token.length === 64;
export const padName = (key: string) =>
  isName(key) ? key : hashOfText(hashOfText(key).slice(0, 32));
export const reviewName = (key: string) => (isName(key) ? key : hashOfText(key));

export const seatAt = (table: string) => load<Seat>(`seat.${table}`) ?? { table, secret: "" };

export function updateSeat(table: string, change: Partial<Seat>): void {
  const seat = { ...seatAt(table), ...change, ...(STANDALONE && { secret: "" }) };
  const needed = seat.secret || seat.invitation !== undefined || seat.triedFrom;
  if (needed) save(`seat.${table}`, seat);
  else remove(`seat.${table}`);
}

/** Keeps a seat that was taken here, or that has moved here in the middle of its match. */
export function keepSeat({ table, secret }: Seat, fromTheStart: boolean): void {
  updateSeat(table, { secret });
  startAudit(table, fromTheStart ? 1 : null);
}

export function keepPad(token: string): void {
  if (!STANDALONE && !isName(token)) save(`pad.${token}`, { token });
}

export function keepClub(token: string): void {
  if (!STANDALONE && !isName(token)) save(`club.${token}`, { token });
}

/** Stores a review's key. For a review of a table, it replaces that table's earlier one. */
export function keepReview(review: Pick<PresentedReview, "key"> & Partial<PresentedReview>): void {
  const { key, table = null, seat = null, lost = null, opened = false } = review;
  if (isName(key) || (!table && keptTokens().reviews.some((each) => each.key === key))) return;
  remove(`review.${key}`);
  save(`review.${table ?? key}`, { key, table, seat, lost, opened });
}

export const keptTokens = () => ({
  seats: [...new Set(loadAll<Seat>("seat.").flatMap(({ secret }) => secret || []))],
  pads: loadAll<{ token: string }>("pad.").map(({ token }) => token),
  clubs: loadAll<{ token: string }>("club.").map(({ token }) => token),
  reviews: loadAll<PresentedReview>("review."),
});

export function dropTokens(tokens: string[]): void {
  for (const { table, secret } of loadAll<Seat>("seat."))
    if (tokens.includes(secret)) updateSeat(table, { secret: "" });
  for (const { key, table } of keptTokens().reviews)
    if (tokens.includes(key)) remove(`review.${table ?? key}`);
  for (const token of tokens) for (const kind of ["pad", "club"]) remove(`${kind}.${token}`);
}

export function forgetTable(table: string): void {
  for (const part of ["seat", "review", "fair", "order", "move", "ready", "drills", "too-long"])
    remove(`${part}.${table}`);
}

export function forgetPad(token: string): void {
  dropTokens([token]);
  remove(`deal-draft.${padName(token)}`);
}
