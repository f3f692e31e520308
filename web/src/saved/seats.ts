/** The browser remembers its own seats: the server keeps no list of anyone's matches. */

import { load, loadAll, remove, save } from "../browser/storage";
import { auditedFromStart, startAudit } from "../fair/protocol";
import type { ShuffleView, Snapshot } from "../net/wire";
import { finalTotals } from "../score/totals";

export interface Seat {
  table: string;
  secret: string;
  invitation?: string;
  summary?: Summary;
  /** These name the table's latest review, and the points per deal that it found lost. */
  review?: { key: string; seat: number };
  lostADeal?: number;
  /** A practice deal leads back to this path in its review. */
  triedFrom?: string;
}

export interface Summary {
  opponent: { name: string; bot: boolean } | null;
  totals: [mine: number, theirs: number];
  state: "waiting" | "playing" | "yourTurn" | "won" | "lost" | "offered" | "moved";
  practice?: boolean;
  inDeal?: boolean;
  position: number;
  changed: number;
}

export const loadSeat = (table: string) => load<Seat>(`seat.${table}`);

/** In the standalone app, a seat needs no secret. */
export const deviceSeat = (table: string): Seat => ({ table, secret: "" });

export function saveSeat(seat: Seat): void {
  save(`seat.${seat.table}`, { ...loadSeat(seat.table), ...seat });
}

export function removeSeat(table: string): void {
  for (const part of ["seat", "fair", "order", "move"]) remove(`${part}.${table}`);
}

export function allSeats(): Seat[] {
  return loadAll<Seat>("seat.").sort(
    (a, b) => (b.summary?.changed ?? 0) - (a.summary?.changed ?? 0),
  );
}

/** Saves a seat that was taken or moved here. Its rematches get the new secret too. */
export function adoptSeat(table: string, secret: string, fromTheStart: boolean): void {
  const old = loadSeat(table)?.secret;
  const rematches = allSeats().filter((seat) => seat.secret === old);
  for (const each of new Set([table, ...rematches.map((seat) => seat.table)])) {
    saveSeat({ table: each, secret });
    startAudit(each, fromTheStart ? 1 : null);
  }
}

export function markMoved(table: string): void {
  const saved = loadSeat(table);
  if (saved?.summary)
    saveSeat({ ...saved, summary: { ...saved.summary, state: "moved", position: -1 } });
}

export function saveSummary(table: string, snapshot: Snapshot, changed = Date.now()): void {
  const saved = loadSeat(table);
  if (!saved || saved.summary?.position === snapshot.position) return;
  if (snapshot.rematch && !loadSeat(snapshot.rematch)) {
    adoptSeat(snapshot.rematch, saved.secret, auditedFromStart(table));
  }
  const { seat, position } = snapshot;
  const totals = finalTotals(snapshot);
  const other = snapshot.players[1 - seat];
  const summary: Summary = {
    opponent: other ? { name: other.name, bot: other.bot } : null,
    totals: [totals[seat] ?? 0, totals[1 - seat] ?? 0],
    state: stateOf(snapshot),
    practice: snapshot.practice,
    inDeal: !snapshot.end && !!snapshot.deal && !snapshot.deal.showdown,
    position,
    changed,
  };
  saveSeat({ ...saved, summary });
}

export function stateOf({ seat, end, offer, players, deal, shuffle }: Snapshot): Summary["state"] {
  if (offer === 1 - seat) return "offered";
  if (end) return end.winner === seat ? "won" : "lost";
  if (!players[1 - seat]) return "waiting";
  return (shuffle ? owesShuffle(shuffle, seat) : deal?.turn === seat) ? "yourTurn" : "playing";
}

function owesShuffle({ commitments, revealed }: ShuffleView, seat: number): boolean {
  return !commitments[seat] || (!!commitments[1 - seat] && !revealed[seat]);
}
