import { api } from "../net/api";
import type { Example, Habits } from "../net/wire";
import { refreshLists } from "../saved/lists";
import { finishedMatches, reviewOf } from "../saved/matches";
import { useQuery } from "../ui/requests";
import { matchesReviewed, outdated } from "./background";

/** This is a mistake, with the review and the table that it is from. */
export interface Mistake extends Example {
  key: string;
  table: string;
  changed: number;
}

export interface OwnHabits extends Habits {
  locate: (example: Example) => Mistake;
}

async function fetchHabits(): Promise<OwnHabits> {
  await refreshLists();
  const matches = finishedMatches()
    .flatMap((match) => {
      const key = reviewOf(match)?.name;
      return key ? { ...match, key } : [];
    })
    .reverse();
  const found = await api.habits({ matches: matches.map(({ key, seat }) => ({ key, seat })) });
  outdated.value = found.unreviewed.flatMap((at) => matches[at]?.table ?? []);
  const locate = (example: Example) => {
    const { key, table, changed } = matches[example.match] as (typeof matches)[number];
    return { ...example, key, table, changed: 1000 * changed };
  };
  return { ...found, locate };
}

/** The figures are fetched again as more matches are reviewed. */
export function useHabits() {
  const version = matchesReviewed.value;
  return useQuery(fetchHabits, String(version), { debounce: version ? 300 : 0 });
}
