/** The browser lists the player's seats, with the secrets of those that were taken here. */

import { load, loadAll, remove, save } from "../browser/storage";
import { inheritAudit, startAudit } from "../fair/protocol";
import type { ListedMatch, Snapshot } from "../net/wire";
import { finalTotals } from "../score/totals";

export interface Seat {
  table: string;
  /** This is empty where the cookie, or the device itself, opens the seat. */
  secret: string;
  /** The seat has moved away, or its match has been removed or deleted. */
  gone?: boolean;
  invitation?: string;
  summary?: Summary;
  /** These name the table's latest review, and the points per deal that it found lost. */
  review?: { key: string; seat: number };
  lostADeal?: number;
  /** The whole of a finished match has been reviewed. */
  reviewed?: boolean;
  /** A practice deal leads back to this path in its review. */
  triedFrom?: string;
}

export interface Summary {
  opponent: { name: string; bot: boolean } | null;
  totals: [mine: number, theirs: number];
  state: "waiting" | "playing" | "yourTurn" | "won" | "lost" | "calledOff" | "offered";
  practice?: boolean;
  inDeal?: boolean;
  deadline?: number;
  position: number;
  changed: number;
}

export const loadSeat = (table: string) => load<Seat>(`seat.${table}`);

/** The cookie opens a player's seat, and in the standalone app nothing has to. */
export const seatAt = (table: string): Seat => loadSeat(table) ?? { table, secret: "" };

export function saveSeat(seat: Seat): void {
  save(`seat.${seat.table}`, { ...loadSeat(seat.table), ...seat });
}

export function removeSeat(table: string): void {
  for (const part of ["seat", "fair", "order", "move", "ready", "drills"])
    remove(`${part}.${table}`);
}

export function allSeats(): Seat[] {
  return loadAll<Seat>("seat.")
    .filter((seat) => !seat.gone && String(seat.summary?.state) !== "moved")
    .sort((a, b) => (b.summary?.changed ?? 0) - (a.summary?.changed ?? 0));
}

export const isOver = ({ summary }: Seat) =>
  ["won", "lost", "calledOff"].includes(summary?.state ?? "");

/** Lists the matches in which a friend waits for the player, the nearest deadline first. */
export function awaitingPlayer(): Seat[] {
  const due = ({ summary }: Seat) => summary?.deadline ?? Number.MAX_VALUE;
  return allSeats()
    .filter(({ summary }) => summary?.opponent && !summary.opponent.bot)
    .filter(({ summary }) => summary?.state === "yourTurn" || summary?.state === "offered")
    .sort((a, b) => due(a) - due(b));
}

/** Saves a seat that was taken or moved here. Its rematches get the new secret too. */
export function adoptSeat(table: string, secret: string, fromTheStart: boolean): void {
  const old = loadSeat(table)?.secret;
  const rematches = old ? loadAll<Seat>("seat.").filter((seat) => seat.secret === old) : [];
  for (const each of new Set([table, ...rematches.map((seat) => seat.table)])) {
    saveSeat({ table: each, secret, gone: false });
    startAudit(each, fromTheStart ? 1 : null);
  }
}

export function markGone(table: string): void {
  const saved = loadSeat(table);
  if (!saved) return;
  saveSeat({ ...saved, gone: true });
  // If the seat comes back, another device will have shuffled in the meantime.
  startAudit(table, null);
}

export function saveSummary(
  table: string,
  snapshot: Snapshot | ListedMatch,
  changed = Date.now(),
): void {
  const saved = seatAt(table);
  // A list may arrive after a later snapshot. Only the table itself can go back, after a restore.
  const known = saved.summary?.position ?? 0;
  const isNew = "deal" in snapshot ? snapshot.position !== known : snapshot.position > known;
  // An earlier version stored no deadline.
  const lacksDeadline =
    snapshot.position === known && snapshot.deadline && !saved.summary?.deadline;
  if (!isNew && !lacksDeadline && !saved.gone) return;
  if (snapshot.rematch) {
    inheritAudit(table, snapshot.rematch, snapshot.deal_count);
    if (saved.secret && !loadSeat(snapshot.rematch)?.secret)
      saveSeat({ table: snapshot.rematch, secret: saved.secret });
  }
  const { seat, position } = snapshot;
  const totals = finalTotals(snapshot);
  const other = snapshot.players[1 - seat];
  const summary: Summary = {
    opponent: other ? { name: other.name, bot: other.bot } : null,
    totals: [totals[seat] ?? 0, totals[1 - seat] ?? 0],
    state: stateOf(snapshot),
    practice: snapshot.practice,
    inDeal: "deal" in snapshot && !snapshot.end && !!snapshot.deal && !snapshot.deal.showdown,
    deadline: snapshot.deadline ? 1000 * snapshot.deadline : undefined,
    position,
    changed,
  };
  saveSeat({ ...saved, summary, gone: false });
}

export function stateOf({
  seat,
  end,
  offer,
  players,
  awaited,
}: Snapshot | ListedMatch): Summary["state"] {
  if (offer === 1 - seat) return "offered";
  if (end) return end.winner === null ? "calledOff" : end.winner === seat ? "won" : "lost";
  if (!players[1 - seat]) return "waiting";
  return awaited.includes(seat) ? "yourTurn" : "playing";
}
