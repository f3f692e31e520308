/**
 * The server knows what is the player's, and the browser's lists are a copy of that. A secret that
 * the server's lists lack is presented once, and so becomes the player's too.
 */

import { signal } from "@preact/signals";
import { clear, save } from "../browser/storage";
import { noteOtherDevices } from "../fair/protocol";
import { hashOfText } from "../fair/shuffle";
import { api, codeOf } from "../net/api";
import type { PlayerView, Visit } from "../net/wire";
import { finalTotals } from "../score/totals";
import { deviceLabel } from "./device-label";
import { allPads, putPad, removePad, type SavedPad } from "./pads";
import { allReviews } from "./reviews";
import { allSeats, isOver, loadSeat, markGone, type Seat, saveSeat, saveSummary } from "./seats";

const MOST_SEATS = 20;
const MOST_PADS = 20;
const MOST_REVIEWS = 10;
const MOST_REFRESHED = 10;

/** This is the server's latest answer. Its `player` is null if the browser refuses cookies. */
export const player = signal<PlayerView | null>(null);
/** This says why the browser has forgotten its lists, if it has. */
export const forgotten = signal<"signedOut" | "deleted" | null>(null);

/** The server keeps a pad under a hash of the token that follows it, which is a hash of its key. */
const padName = ({ token, can_write }: SavedPad) =>
  isName(token) ? token : hashOfText(can_write ? hashOfText(token).slice(0, 32) : token);
const reviewName = (key: string) => (isName(key) ? key : hashOfText(key));
const isName = (token: string) => token.length === 64;

let queue: Promise<unknown> = Promise.resolve();

/** One call waits for another, so that each sees all that was done before it. */
export function syncPlayer(): Promise<void> {
  const next = queue.then(sync);
  queue = next.catch(() => {});
  return next;
}

async function visit(presented: Partial<Visit> = {}): Promise<PlayerView> {
  const ask = () =>
    api.visit({ label: deviceLabel(), seats: [], pads: [], reviews: [], ...presented });
  const view = await ask();
  if (!view.signed_out) return view.player ? view : ask();
  clear();
  player.value = null;
  forgotten.value ??= "signedOut";
  return { ...(await visit()), signed_out: true };
}

async function sync(): Promise<void> {
  // What is saved after this moment may be missing from the answer.
  const [seats, pads, reviews] = [allSeats(), allPads(), allReviews()];
  let view = await visit();
  if (view.player && !view.signed_out) {
    const isListed = (name: string) =>
      view.matches.some(({ table }) => table === name) ||
      [...view.pads, ...view.reviews].some((each) => each.name === name);
    const strays = {
      seats: seats.filter(({ table }) => !isListed(table)),
      pads: pads.filter((pad) => !isListed(padName(pad))),
      reviews: reviews.filter(({ key }) => !isListed(reviewName(key))),
    };
    const secrets = strays.seats.flatMap(({ secret }) => secret || []);
    const tokens = strays.pads.map(({ token }) => token);
    const keys = [
      ...strays.seats.flatMap(({ table, review }) => (review ? { ...review, table } : [])),
      ...strays.reviews.map(({ key }) => ({ key, table: null, seat: null })),
    ];
    while (secrets.length + tokens.length + keys.length) {
      view = await visit({
        seats: secrets.splice(0, MOST_SEATS),
        pads: tokens.splice(0, MOST_PADS),
        reviews: keys.splice(0, MOST_REVIEWS),
      });
    }
    // A secret is hidden and not erased, since the server may be running on another database.
    for (const { table } of strays.seats) if (!isListed(table)) markGone(table);
    for (const pad of strays.pads) if (!isListed(padName(pad))) putPad({ ...pad, gone: true });
    for (const review of strays.reviews)
      if (!isListed(reviewName(review.key)))
        save(`review.${review.key}`, { ...review, gone: true });
  }
  copyLists(view);
  if (!view.player) await refreshBySecrets();
  player.value = view;
}

/** A browser that refuses the cookie still has its seats' secrets. */
async function refreshBySecrets(): Promise<void> {
  const refresh = (seat: Seat) =>
    api.snapshot(seat).then(
      (snapshot) => saveSummary(seat.table, snapshot),
      (error) => codeOf(error) === "no_seat" && markGone(seat.table),
    );
  // Only a friend changes a match unseen, and may offer a rematch once it is over.
  const friends = allSeats().filter(({ summary }) => !summary?.opponent?.bot);
  const runningFirst = friends.sort((a, b) => Number(isOver(a)) - Number(isOver(b)));
  await Promise.all(runningFirst.slice(0, MOST_REFRESHED).map(refresh));
}

function copyLists({ matches, pads, reviews, devices }: PlayerView): void {
  if (devices.length > 1) noteOtherDevices();
  for (const match of matches) saveSummary(match.table, match, 1000 * match.changed);

  const ownPads = allPads().sort((a, b) => a.token.length - b.token.length);
  for (const { name, names, position, can_write, changed, ...score } of pads) {
    const same = ownPads.filter((pad) => padName(pad) === name);
    const token = same.find((pad) => pad.can_write === can_write)?.token ?? name;
    for (const other of same) if (other.token !== token) removePad(other.token);
    const totals = finalTotals(score);
    putPad({ token, names, totals, can_write, position, changed: 1000 * changed });
  }

  const ownKeys = new Map(allReviews().map(({ key }) => [reviewName(key), key]));
  for (const { name, table, seat, players, lost, opened, ...score } of reviews) {
    if (table === null || seat === null) {
      const key = ownKeys.get(name) ?? name;
      const totals = finalTotals(score);
      if (!ownKeys.has(name))
        save(`review.${key}`, { key, players, totals, opened: 1000 * opened });
      continue;
    }
    const saved = loadSeat(table);
    if (!saved) continue;
    const key = saved.review && reviewName(saved.review.key) === name ? saved.review.key : name;
    saveSeat({ ...saved, review: { key, seat }, lostADeal: lost?.[seat] ?? saved.lostADeal });
  }
}
