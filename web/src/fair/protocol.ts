/**
 * Adds this browser's random bytes to each shuffle, and checks each finished deal against its
 * shuffle. The state is kept in local storage, so it survives a reload.
 */

import { load, save } from "../browser/storage";
import type { Outgoing } from "../net/carrier";
import type { DealView, Showdown, ShuffleView, Snapshot } from "../net/wire";
import { type AuditLog, HEX, logView, verifyDeal } from "./audit";
import { hashOfHex, hashOfText, randomHex } from "./shuffle";

export type Verdict = "fair" | "failed" | "restarted" | "unchecked";

interface AuditState {
  /** Our bytes for each deal derive from this, so that two tabs agree without talking. */
  key: string;
  /**
   * The first deal that must have been shuffled with our bytes, or else fail its check. For a seat
   * that came from another device, it is null until this browser takes part in a shuffle.
   */
  since: number | null;
  /**
   * The number of deals in the matches before this rematch. It is added to a deal's number when our
   * bytes are derived, so that the shuffle that was carried over keeps the same bytes.
   */
  earlierDeals?: number;
  open: Record<number, AuditLog & { restarted: boolean }>;
  verdicts: Record<number, Verdict>;
}

function loadState(table: string): AuditState {
  const saved = load<AuditState>(`fair.${table}`);
  const state = saved ?? { key: randomHex(), since: null, open: {}, verdicts: {} };
  if (!saved) save(`fair.${table}`, state);
  return state;
}

/** Starts auditing a new seat. `since` is null for a seat that came from another device. */
export function startAudit(table: string, since: 1 | null): void {
  save(`fair.${table}`, { ...loadState(table), since });
}

/**
 * Copies what the rematch needs of this match's audit state. Its first deal uses the shuffle that
 * was under way when this match ended, after `deals` deals.
 */
export function inheritAudit(table: string, rematch: string, deals: number): void {
  if (load(`fair.${rematch}`)) return;
  const { key, since, open, earlierDeals = 0 } = loadState(table);
  const log = open[deals + 1];
  const state: AuditState = {
    key,
    since: since === null ? null : 1,
    earlierDeals: earlierDeals + deals,
    open: log ? { 1: log } : {},
    verdicts: {},
  };
  save(`fair.${rematch}`, state);
}

/**
 * Notes that the player has other devices. A deal that was shuffled without this browser's bytes
 * then counts as unchecked and not as failed, since another device may have supplied them.
 */
export const noteOtherDevices = () => save("other-devices", true);

export const verdictsAt = (table: string) => loadState(table).verdicts;

/** Gives the next message to send for the coming shuffle, if any. */
export function shuffleMessage(
  table: string,
  snapshot: Snapshot,
  pending: ShuffleView,
): Outgoing | null {
  const { seat } = snapshot;
  const { commitment, commitments, deal } = pending;
  const state = loadState(table);
  const bytes = hashOfText(`${state.key} ${deal + (state.earlierDeals ?? 0)} ${commitment}`);
  if (pending.revealed[seat]) return null;
  if (!commitments[seat]) return { type: "commit", commitment, value: hashOfHex(bytes) };
  if (commitments[seat] !== hashOfHex(bytes)) return { type: "reshuffle", commitment };
  const againstBot = snapshot.players[1 - seat]?.bot ?? false;
  if (!againstBot && !commitments[1 - seat]) return null;

  // Once our bytes are out, the server knows the deck. A second try could be its way to pick one.
  const earlier = state.open[deal];
  const same =
    earlier &&
    String([earlier.commitment, earlier.commitments]) === String([commitment, commitments]);
  if (!same && !STANDALONE) {
    const caught =
      (againstBot && commitments[1 - seat] !== null) || earlier?.commitment === commitment;
    state.open[deal] = {
      commitment,
      commitments,
      caught,
      restarted: !!earlier,
      history: [],
      sights: {},
    };
    state.since ??= deal;
    save(`fair.${table}`, state);
  }
  return { type: "reveal", commitment, value: bytes };
}

/** Logs the cards in a snapshot, and judges the deal when it is over. */
export function auditSnapshot(table: string, { last_deal, deal, seat }: Snapshot): void {
  // Where one device both deals and checks, a verdict would prove nothing.
  if (STANDALONE) return;
  for (const each of [last_deal, deal]) if (each) auditDeal(table, seat, each);
}

/**
 * Tells whether another of the player's devices may have supplied this seat's bytes. That is so if
 * the player has other devices, and the shuffle is not one that this browser took part in.
 */
function wasShuffledElsewhere(
  log: AuditLog | undefined,
  seat: number,
  { proof }: Showdown,
): boolean {
  const added = proof?.added[seat];
  // A shuffle that starts again has a new secret, and new bytes from each seat.
  const hashes = [proof?.secret, added].map((hex) => hex && HEX.test(hex) && hashOfHex(hex));
  const ours = log && (hashes[0] === log.commitment || hashes[1] === log.commitments[seat]);
  return !!added && !ours && !!load("other-devices");
}

function auditDeal(table: string, seat: number, deal: DealView): void {
  const state = loadState(table);
  if (state.verdicts[deal.number]) return;
  const earlier = state.open[deal.number];
  const log = earlier && { ...earlier, ...logView(earlier, deal) };
  if (deal.showdown) {
    let verdict: Verdict = deal.number >= (state.since ?? Infinity) ? "failed" : "unchecked";
    if (log && verifyDeal(log, seat, deal, deal.showdown)) {
      verdict = log.restarted ? "restarted" : "fair";
    } else if (wasShuffledElsewhere(log, seat, deal.showdown)) {
      verdict = "unchecked";
    }
    state.verdicts[deal.number] = verdict;
    delete state.open[deal.number];
  } else if (log) {
    state.open[deal.number] = log;
  }
  save(`fair.${table}`, state);
}
