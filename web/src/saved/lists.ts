/**
 * Fetches the player's matches, pads, clubs and reviews. The request carries the tokens that the
 * browser has stored, so that the server can give the player what they open.
 */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { forgetName } from "../browser/settings";
import { clear } from "../browser/storage";
import { inheritAudit, noteOtherDevices } from "../fair/protocol";
import { api } from "../net/api";
import { Refusal, refusalOf } from "../net/request";
import type { PlayerView } from "../net/wire";
import { deviceLabel } from "./device-label";
import { dropTokens, keptTokens, updateSeat } from "./tokens";

const MOST_PRESENTED = 200;
const ANSWER_MS = 5000;

/** This is the latest answer, newest first. Its `player` is null if the browser refuses cookies. */
export const lists = signal<PlayerView | null>(null);
/** The latest answer came at this time. */
export const listsTime = signal(0);
export const listsError = signal<Refusal | null>(null);
/** This says why the browser has forgotten all that it had stored, if it has. */
export const forgotten = signal<"signedOut" | "deleted" | null>(null);

/**
 * The tokens that were sent with the cookie since the page loaded, and need not be sent again. One
 * that opened nothing stays in storage, since the server may be on another database for now.
 */
const presented = new Set<string>();
/**
 * True if the cookie was set since the page loaded. Tabs that open together each get a cookie, and
 * only the last survives. The stored tokens are then not dropped, since ours may be replaced.
 */
let cookieIsNew = false;
let queue: Promise<unknown> = Promise.resolve();

/** One call waits for another, so that each sees all that was done before it. */
export function refreshLists(): Promise<PlayerView> {
  const next = queue.then(STANDALONE ? refresh : refreshOverNetwork);
  queue = next.catch((error) => {
    listsError.value = refusalOf(error);
  });
  return next;
}

/** Refreshes the lists now, when the page comes back into view, and perhaps every so often. */
export function useLists(everyMs?: number): PlayerView | null {
  useEffect(() => {
    let waiting = false;
    const refresh = async () => {
      if (waiting) return;
      waiting = true;
      await refreshLists().catch(() => {});
      waiting = false;
    };
    refresh();
    const timer = everyMs && setInterval(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  return lists.value;
}

/** On a network that has gone silent, a request takes a minute to fail, so this says so sooner. */
function refreshOverNetwork(): Promise<PlayerView> {
  const timer = setTimeout(() => {
    listsError.value = new Refusal("offline");
  }, ANSWER_MS);
  return refresh().finally(() => clearTimeout(timer));
}

async function refresh(): Promise<PlayerView> {
  let view = await visit();
  if (view.signed_out) {
    clear();
    forgetName();
    forgotten.value ??= "signedOut";
  }
  // That answer has set a cookie. A browser that is known to refuse it need not ask twice.
  if (!view.player && lists.value?.player !== null) view = await visit();
  // A rematch begins in the same second in which the match before it last changes.
  view.matches.sort((a, b) => b.changed - a.changed || a.position - b.position);
  view.pads.sort((a, b) => b.changed - a.changed);
  view.clubs.sort((a, b) => b.changed - a.changed);
  view.reviews.sort((a, b) => b.opened - a.opened);
  if (!STANDALONE) syncStoredSeats(view);
  lists.value = view;
  listsTime.value = Date.now();
  listsError.value = null;
  return view;
}

async function visit(): Promise<PlayerView> {
  const kept = keptTokens();
  const next = <T>(all: T[], tokenOf: (each: T) => string) =>
    all.filter((each) => !presented.has(tokenOf(each))).slice(0, MOST_PRESENTED);
  const [seats, pads] = [next(kept.seats, String), next(kept.pads, String)];
  const clubs = next(kept.clubs, String);
  const reviews = next(kept.reviews, ({ key }) => key);
  const view = await api.visit({ label: deviceLabel(), seats, pads, clubs, reviews });
  cookieIsNew ||= !view.player;
  if (!view.player) return view;
  for (const token of [...seats, ...pads, ...clubs, ...reviews.map(({ key }) => key)])
    presented.add(token);
  if (!cookieIsNew) {
    dropTokens(view.adopted);
    for (const token of view.adopted) presented.delete(token);
  }
  return [seats, pads, clubs, reviews].some(({ length }) => length === MOST_PRESENTED)
    ? visit()
    : view;
}

/**
 * Brings what the browser stores about each seat up to date from the list. A friend may have
 * accepted a rematch while the table was closed here, and the new table needs the old one's secret
 * and audit state.
 */
function syncStoredSeats({ matches, devices }: PlayerView): void {
  if (devices.length > 1) noteOtherDevices();
  const listed = new Set(matches.map(({ table }) => table));
  for (const { table, secret, rematch, deal_count } of [...matches].reverse()) {
    if (secret) updateSeat(table, { secret });
    if (rematch && listed.has(rematch)) inheritAudit(table, rematch, deal_count);
  }
}
