/**
 * Decides a finished deal's mark. It is "failed" only for what an honest server never does. What
 * another device, a lost note or a restored backup could explain gets a warning at most.
 */

import type { DealView, Proof, Showdown } from "../net/wire";
import { fitsDeck, leadsTo, type PlayLog } from "./audit";
import { hashOfHex, hashOfText, shuffle } from "./shuffle";

export type Verdict =
  "fair" | "daily" | "failed" | "restarted" | "replayed" | "elsewhere" | "unchecked";

const HEX = /^[0-9a-f]{64}$/;

/** The notes on a shuffle for which this browser has revealed its bytes, and on its deal. */
export interface AuditLog extends PlayLog {
  /** The hashes of the table's secret and of each seat's bytes, as they stood before the reveal. */
  commitment: string;
  commitments: (string | null)[];
  /** A seat with no device of its own added bytes, which the server could have chosen. */
  caught: boolean;
  /** This seat had revealed its bytes for another shuffle of the same deal. */
  restarted: boolean;
}

interface Evidence {
  log: AuditLog | undefined;
  /** Adds the showdown to a log, or makes a log of the showdown alone. */
  withShowdown: (log?: PlayLog) => PlayLog;
  /** The bytes that this browser would add to a shuffle with this commitment. */
  bytesFor: (commitment: string) => string;
  /** This browser held the seat when the deal was shuffled. */
  seated: boolean;
  otherDevices: boolean;
}

/** Gives the hashes of the secret and of each seat's bytes, or null for a malformed proof. */
export function hashesOf(proof: Proof | null): (string | null)[] | null {
  const parts = proof && [proof.secret, ...proof.added];
  if (!parts?.every((hex) => hex === null || HEX.test(hex))) return null;
  return parts.map((hex) => hex && hashOfHex(hex));
}

export function judge(
  seat: number,
  deal: DealView,
  showdown: Showdown,
  { log, withShowdown, bytesFor, seated, otherDevices }: Evidence,
): Verdict {
  const { proof } = showdown;
  const [commitment, ...commitments] = hashesOf(proof) ?? [];
  if (!proof || !commitment || !commitments[seat]) return "failed";
  // Our bytes are made for one secret, and revealed for one set of hashes.
  const noted = log?.commitments[seat] === commitments[seat] ? log : undefined;
  const promised = noted && String([noted.commitment, noted.commitments]);
  if (noted && (noted.caught || promised !== String([commitment, commitments]))) return "failed";

  const { deck, dealer } = shuffle(proof.secret, proof.added);
  const { undone = [], takenBack = [], ...line } = withShowdown(noted);
  if (deal.number === 1 && deal.dealer !== dealer) return "failed";
  if (!leadsTo(deck, seat, line, showdown)) return "failed";
  // A line that was undone may have been dealt from a shuffle that another device took part in.
  if (!otherDevices && !undone.every((each) => fitsDeck(deck, seat, each))) return "failed";
  if (!undone.length && !takenBack.every((each) => fitsDeck(deck, seat, each))) return "failed";

  if (log && (!noted || log.restarted)) return "restarted";
  if (noted) return undone.length ? "replayed" : "fair";
  const ours = proof.added[seat] === bytesFor(commitment);
  return seated && !ours && !otherDevices ? "elsewhere" : "unchecked";
}

/** Checks a daily deal against its date, which alone gives its deck and its dealer. */
export function judgeDaily(
  date: string,
  deal: DealView,
  showdown: Showdown,
  log: PlayLog,
): Verdict {
  const { deck, dealer } = shuffle(hashOfText(`ginromi daily ${date}`), [null, null]);
  const { undone = [], ...line } = log;
  const fits = leadsTo(deck, 0, line, showdown) && undone.every((each) => fitsDeck(deck, 0, each));
  if (!fits || deal.dealer !== dealer) return "failed";
  return undone.length ? "replayed" : "daily";
}
