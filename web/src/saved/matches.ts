/** Says how a match stands for the player, and picks matches from the list. */

import type { ListedMatch, MatchEnd, Snapshot } from "../net/wire";
import { lists } from "./lists";
import { reviewName } from "./tokens";

export const MOST_MATCHES = 30;

type Result = "won" | "lost" | "calledOff";
type State = "waiting" | "playing" | "yourTurn" | "offered" | "offering" | Result;

export const resultOf = ({ winner }: MatchEnd, seat: number): Result =>
  winner === null ? "calledOff" : winner === seat ? "won" : "lost";

export function stateOf({ seat, end, offer, players, awaited }: Snapshot | ListedMatch): State {
  if (offer !== null) return offer === seat ? "offering" : "offered";
  if (end) return resultOf(end, seat);
  if (!players[1 - seat]) return "waiting";
  return awaited.includes(seat) ? "yourTurn" : "playing";
}

/** Says whose move is past its deadline, if anybody's is. */
export function lateMove({ deadline, awaited, seat }: Snapshot | ListedMatch, now = Date.now()) {
  if (deadline === null || now < 1000 * deadline) return null;
  return awaited.includes(seat) ? "mine" : "theirs";
}

/** Tells whether the player has yet to see the result, or that their offer was declined. */
export const isUnseen = ({ unseen, seat }: ListedMatch) => unseen.includes(seat);

export const opponentOf = ({ players, seat }: ListedMatch) => players[1 - seat] ?? null;

export const allMatches = () => lists.value?.matches ?? [];

/** Leaves out the daily deals, which have a page of their own. */
export const ordinaryMatches = () => allMatches().filter(({ daily }) => !daily);

/** Lists the matches whose deals count towards the level, running or not, the latest first. */
export const ratedMatches = () =>
  allMatches()
    .filter(({ practice, recorded_deals }) => !practice && recorded_deals > 0)
    .filter(({ one_device, daily }) => !one_device && (!daily || daily.counts));

/** Lists the matches that count towards habits and practice, the latest first. */
export const finishedMatches = () =>
  ratedMatches()
    .filter(({ end }) => end)
    .slice(0, MOST_MATCHES);

export const matchAt = (table?: string | null) => allMatches().find((each) => each.table === table);

/** Follows a match's rematches to the latest one that the player still has. */
export function latestRematch(match: ListedMatch): ListedMatch {
  const next = matchAt(match.rematch);
  return next ? latestRematch(next) : match;
}

export const reviewOf = ({ table }: ListedMatch) =>
  lists.value?.reviews.find((each) => each.table === table);

/** Gives the player's own match that the review with this key is of, if any. */
export function matchReviewedIn(key: string): ListedMatch | undefined {
  const names = [key, reviewName(key)];
  return matchAt(lists.value?.reviews.find(({ name }) => names.includes(name))?.table);
}

/** Lists the matches against a friend who has a device of their own. */
const withFriends = () =>
  allMatches().filter((each) => opponentOf(each)?.bot === false && !each.one_device);

/** Lists the matches in which a friend waits for the player, the nearest deadline first. */
export function awaitingPlayer(): ListedMatch[] {
  const due = ({ deadline }: ListedMatch) => deadline ?? Number.MAX_VALUE;
  return withFriends()
    .filter((each) => ["yourTurn", "offered"].includes(stateOf(each)))
    .sort((a, b) => due(a) - due(b));
}

/** Sorts what friends have done into unseen results, turns of the player's, and late moves. */
export const friendsNews = () => ({
  unseen: withFriends().filter(isUnseen),
  turns: awaitingPlayer().filter((each) => !isUnseen(each)),
  late: withFriends().filter((each) => lateMove(each) === "theirs"),
});

/** Lists all that waits for the player. A move that has a deadline comes first. */
export function waitingForPlayer(): ListedMatch[] {
  const { unseen, turns, late } = friendsNews();
  const matches = ordinaryMatches().filter(({ practice }) => !practice);
  // These two kinds wait for ever, so only the latest of each is let in.
  const latest = [
    matches.find((each) => opponentOf(each)?.bot),
    matches.find((each) => each.one_device),
  ];
  return [
    ...turns,
    ...unseen,
    ...late,
    ...matches.filter((each) => latest.includes(each) && !each.end),
  ];
}
