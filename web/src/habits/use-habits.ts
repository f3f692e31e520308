import { useRef } from "preact/hooks";
import { api } from "../net/api";
import type { Example, Habits } from "../net/wire";
import { saveSeat } from "../saved/seats";
import { useQuery } from "../ui/requests";
import { finishedMatches, matchesReviewed } from "./background";

/** This is a mistake, with the review and the table that it is from. */
export interface Mistake extends Example {
  key: string;
  table: string;
  changed: number;
}

export interface OwnHabits extends Habits {
  locate: (example: Example) => Mistake;
}

/** Each of these has been handed back to the background once, which is enough for one visit. */
const handedBack = new Set<string>();

async function fetchHabits(): Promise<OwnHabits> {
  const matches = finishedMatches()
    .flatMap((saved) => (saved.review ? { saved, review: saved.review } : []))
    .reverse();
  const found = await api.habits({ matches: matches.map(({ review }) => review) });
  // A review is lost when the host prunes it, or the coach changes its method.
  for (const { saved } of matches.filter((_, index) => found.unreviewed.includes(index))) {
    if (saved.reviewed && !handedBack.has(saved.table)) saveSeat({ ...saved, reviewed: false });
    handedBack.add(saved.table);
  }
  const locate = (example: Example) => {
    const { saved, review } = matches[example.match] as (typeof matches)[number];
    return {
      ...example,
      key: review.key,
      table: saved.table,
      changed: saved.summary?.changed ?? 0,
    };
  };
  return { ...found, locate };
}

/** With `follow`, the figures are fetched again as more matches are reviewed. */
export function useHabits(follow: boolean) {
  const version = useRef(0);
  if (follow) version.current = matchesReviewed.value;
  return useQuery(fetchHabits, String(version.current), { debounce: version.current ? 300 : 0 });
}
