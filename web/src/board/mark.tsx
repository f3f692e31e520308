import type { Played, Solution } from "../net/wire";
import { Icon } from "../ui/icon";

const ICONS = { hint: "bulb", right: "check", wrong: "close" } as const;

/** A card or a pile may be marked as the coach's hint, or as an exercise's right or wrong move. */
export type Mark = keyof typeof ICONS;

export type Solved = Pick<Solution, "best" | "move" | "right">;

/** Where a knock and a discard share a card, it gets the mark of the one that was played. */
export function verdictMark({ best, move, right }: Solved, isHere: (move: Played) => boolean) {
  if (move && isHere(move)) return right ? "right" : "wrong";
  return isHere(best) ? "right" : null;
}

export const markClass = (mark: Mark | null) =>
  mark ? `hinted ${mark === "hint" ? "" : mark}` : "";

export const MarkIcon = ({ mark }: { mark: Mark | null }) => mark && <Icon name={ICONS[mark]} />;
