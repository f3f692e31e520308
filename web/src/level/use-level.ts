import { matchesReviewed, outdated } from "../habits/background";
import { api } from "../net/api";
import type { LevelEstimate, LevelHistory, ListedMatch } from "../net/wire";
import { ratedMatches, reviewOf } from "../saved/matches";
import { useQuery } from "../ui/requests";

const MOST_MATCHES = 100;
/** The chart goes back about this many deals, which is far more than the level depends on. */
const MOST_DEALS = 200;

export interface OwnLevel extends LevelHistory {
  /** This is null until there are enough deals. */
  now: LevelEstimate | null;
  /** These are the matches that were asked about, the oldest first. */
  matches: ListedMatch[];
}

/** Picks the recent matches that have a review, the oldest first, and none after `lastTable`. */
export function matchesForLevel(lastTable?: string) {
  const all = ratedMatches();
  const start = lastTable ? all.findIndex(({ table }) => table === lastTable) : 0;
  const picked = [];
  let deals = 0;
  for (const match of start < 0 ? [] : all.slice(start)) {
    const review = reviewOf(match);
    if (!review || deals >= MOST_DEALS || picked.length === MOST_MATCHES) continue;
    picked.unshift({ match, review });
    deals += review.deal_count;
  }
  return picked;
}

/**
 * Follows the player's level as reviews come in. With `lastTable`, it is that after this match.
 * Nothing is asked for a player who has no reviewed match, unless `always`.
 */
export function useLevel(lastTable?: string, { always = false } = {}) {
  const picked = matchesForLevel(lastTable);
  const fetch = async (): Promise<OwnLevel> => {
    const found = await api.level({
      matches: picked.map(({ match, review }) => ({ key: review.name, seat: match.seat })),
    });
    const matches = picked.map(({ match }) => match);
    const unreviewed = found.unreviewed.flatMap((at) => matches[at]?.table ?? []);
    outdated.value = [...new Set([...outdated.value, ...unreviewed])];
    return { ...found, now: found.estimates.at(-1) ?? null, matches };
  };
  const reviews = picked.map(({ review }) => `${review.name} ${review.finished}`);
  const asks = always || picked.length > 0;
  const query = useQuery(asks ? fetch : null, `${reviews} ${matchesReviewed.value}`);
  return { ...query, expected: asks && !query.error };
}
