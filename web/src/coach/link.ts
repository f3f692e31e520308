/** A position to analyse lies wholly after the URL's #, so that its link needs nothing stored. */

import type { Played } from "../net/wire";

export const PARTS = ["hand", "upcard", "top", "discards", "taken"] as const;
const OTHERS = ["stock", "rules", "took", "played"] as const;
export type Part = (typeof PARTS)[number];

/** Each part is its cards' text. What is not remembered is empty. */
export type LinkedPosition = Record<Part | (typeof OTHERS)[number], string>;

export const moveText = ({ action, card }: Pick<Played, "action" | "card">) =>
  action === "discard" || action === "knock" ? `${action} ${card}` : action;

export function analysisPath(position: LinkedPosition): string {
  const query = new URLSearchParams(Object.entries(position).filter(([, text]) => text));
  return `/analyse#${String(query).replace(/%(3A|2C|3D)/g, decodeURIComponent)}`;
}

export function parsePosition(fragment: string): LinkedPosition {
  const query = new URLSearchParams(fragment);
  const entries = [...PARTS, ...OTHERS].map((name) => [name, query.get(name) ?? ""]);
  return Object.fromEntries(entries);
}
