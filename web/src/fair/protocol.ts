/**
 * Adds this browser's random bytes to each shuffle, and checks each finished deal against its
 * shuffle. The state is kept in local storage, so it survives a reload.
 */

import { load, save } from "../browser/storage";
import type { Outgoing } from "../net/carrier";
import type { DealView, ShuffleView, Snapshot } from "../net/wire";
import { logView, NOTHING_SEEN, type PlayLog } from "./audit";
import { hashOfHex, hashOfText, randomHex } from "./shuffle";
import { type AuditLog, hashesOf, judge, judgeDaily, type Verdict } from "./verdict";

interface AuditState {
  /** Our bytes for each deal derive from this, so that two tabs agree without talking. */
  key: string;
  /**
   * The first deal that should have been shuffled with our bytes. For a seat that came from another
   * device, it is null until this browser takes part in a shuffle.
   */
  since: number | null;
  /**
   * The number of deals in the matches before this rematch. It is added to a deal's number when our
   * bytes are derived, so that the shuffle that was carried over keeps the same bytes.
   */
  earlierDeals?: number;
  open: Record<number, AuditLog>;
  /** What was seen of a daily deal, until it is judged. */
  daily?: PlayLog;
  verdicts: Record<number, Verdict>;
  /** What each verdict was about, since a restored server plays deals again under their numbers. */
  judged?: Record<number, { shuffle: string; moves: string }>;
}

const digest = (value: unknown) => hashOfText(JSON.stringify(value)).slice(0, 16);

const bytesFor = ({ key, earlierDeals = 0 }: AuditState, deal: number, commitment: string) =>
  hashOfText(`${key} ${deal + earlierDeals} ${commitment}`);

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
 * then gets no warning, since another device may have supplied them.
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
  const bytes = bytesFor(state, deal, commitment);
  if (pending.revealed[seat]) return null;
  if (!commitments[seat]) return { type: "commit", commitment, value: hashOfHex(bytes) };
  if (commitments[seat] !== hashOfHex(bytes)) return { type: "reshuffle", commitment };
  const alone = snapshot.one_device || !!snapshot.players[1 - seat]?.bot;
  if (!alone && !commitments[1 - seat]) return null;

  // Once our bytes are out, the server knows the deck. A second try could be its way to pick one.
  const log = state.open[deal];
  const earlier = log
    ? digest([log.commitment, ...log.commitments])
    : state.judged?.[deal]?.shuffle;
  if (earlier !== digest([commitment, ...commitments]) && !STANDALONE) {
    // The other hash has changed since our bytes were out, so it could have been chosen to suit them.
    if (log?.commitment === commitment) return { type: "reshuffle", commitment };
    const caught = alone && commitments[1 - seat] !== null;
    state.open[deal] = { commitment, commitments, caught, restarted: !!earlier, ...NOTHING_SEEN };
    state.since ??= deal;
    save(`fair.${table}`, state);
  }
  return { type: "reveal", commitment, value: bytes };
}

/** Notes that the player asks to take their last move back, so that the mark accepts just that. */
export function noteTakeBack(table: string, { deal, seat }: Snapshot): void {
  const state = loadState(table);
  const log = deal && state.open[deal.number];
  if (!log) return;
  log.asked = deal.history.findLastIndex((move) => move.seat === seat);
  save(`fair.${table}`, state);
}

/** Logs the cards in a snapshot, and judges the deal when it is over. */
export function auditSnapshot(table: string, snapshot: Snapshot): void {
  const { last_deal, deal, seat, practice, daily, one_device, take_backs } = snapshot;
  if (daily && deal) auditDaily(table, daily.date, deal);
  // Where one device both shuffles and checks, a verdict would prove nothing.
  if (daily || STANDALONE) return;
  // A log follows one seat. The showdown accounts for every card that the other player held.
  if (one_device && seat !== 0) return;
  for (const each of [last_deal, deal]) {
    // A practice deal is set up from a review, and not shuffled.
    if (each && !(practice && each.number === 1)) auditDeal(table, seat, each, take_backs);
  }
}

function auditDaily(table: string, date: string, deal: DealView): void {
  const { daily = NOTHING_SEEN, ...state } = loadState(table);
  if (state.verdicts[1]) return;
  const log = logView(daily, deal, 0, 0);
  if (deal.showdown) state.verdicts[1] = judgeDaily(date, deal, deal.showdown, log);
  save(`fair.${table}`, deal.showdown ? state : { ...state, daily: log });
}

function auditDeal(table: string, seat: number, deal: DealView, takeBacks: number): void {
  const state = loadState(table);
  const { number, showdown } = deal;
  const log = state.open[number];
  if (showdown) {
    const before = state.judged?.[number];
    const now = { shuffle: digest(hashesOf(showdown.proof)), moves: digest(deal.history) };
    const same = before?.shuffle === now.shuffle && before.moves === now.moves;
    // A verdict from an earlier version does not say what it was about, and stands.
    if (state.verdicts[number] && (same || !before)) return;
    const verdict = judge(seat, deal, showdown, {
      log,
      withShowdown: (noted = NOTHING_SEEN) => logView(noted, deal, seat, takeBacks),
      bytesFor: (commitment) => bytesFor(state, number, commitment),
      seated: number >= (state.since ?? Infinity),
      otherDevices: !!load("other-devices"),
    });
    if (verdict === "failed" || !before) state.verdicts[number] = verdict;
    else
      state.verdicts[number] = judgeAgain(state.verdicts[number], before.shuffle === now.shuffle);
    state.judged = { ...state.judged, [number]: now };
    delete state.open[number];
  } else if (log) {
    state.open[number] = { ...log, asked: undefined, ...logView(log, deal, seat, takeBacks) };
  } else return;
  save(`fair.${table}`, state);
}

/** Marks a deal that has ended a second time, with cards that fit. The graver mark stays. */
function judgeAgain(first: Verdict | undefined, sameShuffle: boolean): Verdict {
  if (first === "failed" || first === "restarted") return first;
  return sameShuffle ? "replayed" : "restarted";
}
