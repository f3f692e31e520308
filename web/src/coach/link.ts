/** A position to analyse lies wholly after the URL's #, so that its link needs nothing stored. */

import { cardsOf } from "../cards/deck";
import type { Played, Replay } from "../net/wire";

export const PARTS = ["hand", "upcard", "top", "discards", "taken", "passed"] as const;
const OTHERS = [
  "stock",
  "score",
  "deals_played",
  "rules",
  "took",
  "played",
  "wins",
  "history",
] as const;
export type Part = (typeof PARTS)[number];

/** Each part is its cards' text. What is not remembered is empty. */
export type LinkedPosition = Record<Part | (typeof OTHERS)[number], string>;

export const moveText = ({ action, card }: Pick<Played, "action" | "card">) =>
  action === "discard" || action === "knock" ? `${action} ${card}` : action;

export function analysisPath(position: LinkedPosition): string {
  const query = new URLSearchParams(Object.entries(position).filter(([, text]) => text));
  return `/analyse#${String(query).replace(/%(3A|2C|3D)/g, decodeURIComponent)}`;
}

/** Links to the position before a review's move, with only what the seat to move had seen. */
export function reviewedPath(replay: Replay, at: number): string {
  const [frame, before] = [replay.frames[at], replay.frames[at - 1]];
  if (!frame) return "/analyse";
  const { seat } = frame.move;
  const mineFirst = (pair: number[]) => `${pair[seat]}:${pair[1 - seat]}`;
  const [first = 0, second = 0] = replay.wins;
  return analysisPath({
    hand: frame.hands.map(cardsOf)[seat]?.join(" ") ?? "",
    upcard: replay.upcard,
    top: frame.top ?? "",
    discards: frame.discards.slice(0, -1).join(" "),
    taken: frame.taken.join(" "),
    passed: "",
    stock: String(frame.stock_count),
    score: mineFirst(replay.totals),
    deals_played: replay.rules.deals ? String(first + second) : "",
    rules: replay.rules_text,
    took: (before?.move.action === "take" && before.move.card) || "",
    played: frame.judgement ? moveText(frame.move) : "",
    wins: mineFirst(replay.wins),
    history: replay.histories[seat]?.split(" ", at + 1).join(" ") ?? "",
  });
}

export function parsePosition(fragment: string): LinkedPosition {
  const query = new URLSearchParams(fragment);
  const entries = [...PARTS, ...OTHERS].map((name) => [name, query.get(name) ?? ""]);
  return Object.fromEntries(entries);
}
