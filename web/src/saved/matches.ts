/** Says how a match stands for the player, and picks matches from the list. */

import type { ListedMatch, Snapshot } from "../net/wire";
import { lists } from "./lists";
import { reviewName } from "./tokens";

type State = "waiting" | "playing" | "yourTurn" | "won" | "lost" | "calledOff" | "offered";

export function stateOf({ seat, end, offer, players, awaited }: Snapshot | ListedMatch): State {
  if (offer === 1 - seat) return "offered";
  if (end) return end.winner === null ? "calledOff" : end.winner === seat ? "won" : "lost";
  if (!players[1 - seat]) return "waiting";
  return awaited.includes(seat) ? "yourTurn" : "playing";
}

export const opponentOf = ({ players, seat }: ListedMatch) => players[1 - seat] ?? null;

export const allMatches = () => lists.value?.matches ?? [];

export const matchAt = (table?: string | null) => allMatches().find((each) => each.table === table);

export const reviewOf = ({ table }: ListedMatch) =>
  lists.value?.reviews.find((each) => each.table === table);

/** Gives the player's own match that the review with this key is of, if any. */
export function matchReviewedIn(key: string): ListedMatch | undefined {
  const names = [key, reviewName(key)];
  return matchAt(lists.value?.reviews.find(({ name }) => names.includes(name))?.table);
}

/** Lists the matches in which a friend waits for the player, the nearest deadline first. */
export function awaitingPlayer(): ListedMatch[] {
  const due = ({ deadline }: ListedMatch) => deadline ?? Number.MAX_VALUE;
  return allMatches()
    .filter((each) => opponentOf(each)?.bot === false)
    .filter((each) => ["yourTurn", "offered"].includes(stateOf(each)))
    .sort((a, b) => due(a) - due(b));
}
