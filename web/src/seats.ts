/** The seats that this browser holds. The server keeps no list of anyone's matches. */

import type { Snapshot } from "./net/wire";
import { forget, keysUnder, recall, remember } from "./storage";

export interface Seat {
  table: string;
  secret: string;
  invitation?: string;
  summary?: Summary;
}

export interface Summary {
  opponent: { name: string; bot: boolean } | null;
  totals: [mine: number, theirs: number];
  state: "waiting" | "playing" | "yourTurn" | "won" | "lost";
  position: number;
  changed: number;
}

export const seatAt = (table: string) => recall<Seat>(`seat.${table}`);

export function keepSeat(seat: Seat): void {
  remember(`seat.${seat.table}`, { ...seatAt(seat.table), ...seat });
}

export function forgetSeat(table: string): void {
  for (const part of ["seat", "fair", "order"]) forget(`${part}.${table}`);
}

export function allSeats(): Seat[] {
  return keysUnder("seat.")
    .flatMap((key) => recall<Seat>(key) ?? [])
    .sort((a, b) => (b.summary?.changed ?? 0) - (a.summary?.changed ?? 0));
}

export function summarise(table: string, snapshot: Snapshot): void {
  const held = seatAt(table);
  if (!held || held.summary?.position === snapshot.position) return;
  const { seat, totals, position } = snapshot;
  const other = snapshot.players[1 - seat];
  const summary: Summary = {
    opponent: other ? { name: other.name, bot: other.bot } : null,
    totals: [totals[seat] ?? 0, totals[1 - seat] ?? 0],
    state: stateOf(snapshot),
    position,
    changed: Date.now(),
  };
  keepSeat({ ...held, summary });
}

export function stateOf({ seat, end, players, deal, shuffle }: Snapshot): Summary["state"] {
  if (end) return end.winner === seat ? "won" : "lost";
  if (!players[1 - seat]) return "waiting";
  return (shuffle ? !shuffle.commitments[seat] : deal?.turn === seat) ? "yourTurn" : "playing";
}
