/** Says whose practice a request is about. The log of answers itself is the application's. */

import { keysWith, load, remove, save } from "../browser/storage";
import { api } from "../net/api";
import type { AskProgress } from "../net/wire";
import { lists, refreshLists } from "./lists";
import { finishedMatches, reviewOf } from "./matches";

const TOKEN = "practice-token";
const OLD_SCHEDULES = "drills.";
const SCHEDULES_AT_A_TIME = 100;

/** A browser that refuses the cookie has no player, so its answers are kept under a token. */
async function token(): Promise<string | null> {
  const { player } = lists.value ?? (await refreshLists());
  if (!player && !load(TOKEN)) save(TOKEN, crypto.getRandomValues(new Uint32Array(5)).join("-"));
  return load(TOKEN);
}

/** Sends the drills' schedules that an earlier release kept here, and then forgets them. */
export async function handOverSchedules(): Promise<void> {
  for (const key of keysWith(OLD_SCHEDULES)) {
    const kept = load<Record<string, { streak: number; due: number | null }>>(key) ?? {};
    const schedules = Object.entries(kept).map(([place, { streak, due }]) => {
      return { exercise: `${key.slice(OLD_SCHEDULES.length)}/${place}`, streak, due };
    });
    while (schedules.length) {
      const some = schedules.splice(0, SCHEDULES_AT_A_TIME);
      await api.adoptSchedules({ token: await token(), matches: [], schedules: some });
    }
    remove(key);
  }
}

export async function learner(): Promise<Omit<AskProgress, "scoring">> {
  // What cannot be handed over now stays for the next time, and must not keep anybody from practice.
  await handOverSchedules().catch(() => {});
  return {
    token: await token(),
    matches: finishedMatches().flatMap((match) => {
      const key = reviewOf(match)?.name;
      return key ? { key, seat: match.seat, table: match.table } : [];
    }),
  };
}
