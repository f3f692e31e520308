/** Gives a screen the player's tries, and opens a date's deal. */

import { api } from "../net/api";
import { ownName } from "../play/button";
import { lastChoices } from "../play/choices";
import { rulesText } from "../rules/picker";
import { lists, refreshLists } from "../saved/lists";
import { allMatches } from "../saved/matches";
import { keepSeat } from "../saved/tokens";
import { useNow } from "../ui/clock";
import { useMutation } from "../ui/requests";
import { dateOf, localMoment } from "./dates";
import { streakOf, type Table, triesByDate } from "./streak";

export type Tries = ReturnType<typeof useTries>;

/**
 * The component is drawn again when the list changes, and as time passes. A table that is `open`
 * takes the place of its entry in the list, which may be older.
 */
export function useTries(open?: Table) {
  const now = localMoment(useNow());
  const others = allMatches().filter(({ table }) => table !== open?.table);
  const tries = triesByDate(open ? [...others, open] : others);
  return { now, today: dateOf(now), tries, streak: streakOf(tries.values(), now) };
}

async function tableFor(date: string | null): Promise<string> {
  // Without a cookie the server knows no player, so only a fresh list can prevent a second try.
  if (!lists.value?.player) await refreshLists();
  const now = localMoment(Date.now());
  const day = date ?? dateOf(now);
  const known = triesByDate(allMatches()).get(day);
  if (known) return known.table;
  const { table, secret } = await api.openDaily({
    date: day,
    now,
    name: ownName(),
    rules: rulesText(lastChoices(await api.setup())),
  });
  if (secret) keepSeat({ table, secret }, true);
  return table;
}

/**
 * `open` goes to a date's table, which is dealt if need be. Null stands for today as of the tap,
 * since the screen may be a few seconds behind at midnight.
 */
export function useOpenDaily() {
  const { run, go, ...state } = useMutation();
  const open = (date: string | null) => run(async () => go(`/t/${await tableFor(date)}`));
  return { open, ...state };
}
