/** A draft holds what has been entered for a deal, until its row is saved. */

import { load, remove, save } from "../../browser/storage";
import type { PadDeal, PadView } from "../../net/wire";
import { padName } from "../../saved/tokens";

export interface Draft {
  by: "numbers" | "cards" | "void";
  upcard: string;
  knocker: number | null;
  deadwood: number | null;
  big_gin?: boolean;
  loose: string;
  /** The player chose to key in the loose cards' total. Otherwise each key is one card. */
  asTotal?: boolean;
  /**
   * The values that were typed before the player switched `loose` to their total. They are kept so
   * that switching back restores them, until the total is edited.
   */
  summed?: string;
  /** Each seat's hand is kept as it was typed. */
  hands: [string, string];
  melds: string | null;
}

export function draftOf({ upcard, finish }: PadDeal, by: Draft["by"]): Draft {
  const blank = { knocker: null, deadwood: null, loose: "", melds: null };
  return { by, upcard, hands: ["", ""], ...blank, ...finish };
}

/** Gives the deal to score, or null while too little is entered. */
export function dealOf(draft: Draft): PadDeal | null {
  const { by, upcard, knocker, deadwood, loose, hands, melds } = draft;
  if (by === "void") return { upcard, finish: null };
  if (knocker === null) return null;
  if (by === "cards") return { upcard, finish: { by, knocker, hands, melds } };
  const big_gin = !!draft.big_gin;
  return deadwood === null || !loose.trim()
    ? null
    : { upcard, finish: { by, knocker, deadwood, loose, big_gin } };
}

/**
 * The draft of a deal that has no row yet, as it is kept in local storage. The draft of a
 * correction is never stored, because on reopening it would be mistaken for the saved row.
 */
interface StoredDraft {
  deal: number;
  /** The id of the deal before. An undo gives this deal a new id, so it is found again by this. */
  follows?: number;
  draft: Draft;
}

/** Gives the storage key of a pad's drafts, which is the same for the pad's key and its name. */
const keyOf = (token: string) => `deal-draft.${padName(token)}`;

/**
 * Gives the drafts that can still be used, in the order of play. The first is the running deal's.
 * An undo makes an earlier deal the running one again, so drafts of later deals may follow.
 */
function liveDrafts(token: string, pad: PadView): StoredDraft[] {
  // A pad once had a single draft, which was not in a list.
  const stored = [load<StoredDraft | StoredDraft[]>(keyOf(token)) ?? []].flat();
  const unwritten = stored.filter(({ deal }) => !pad.rows.some((row) => row.id === deal));
  const last = pad.rows.at(-1)?.id;
  const running =
    unwritten.find(({ deal }) => deal === pad.deal_id) ??
    unwritten.find(({ follows }) => follows !== undefined && follows === last);
  const live: StoredDraft[] = running ? [{ ...running, deal: pad.deal_id, follows: last }] : [];
  let before = running?.deal ?? pad.deal_id;
  for (const each of unwritten) {
    if (each.follows !== before) continue;
    live.push({ ...each, follows: live.at(-1)?.deal ?? pad.deal_id });
    before = each.deal;
  }
  return live;
}

export const loadDraft = (token: string, pad: PadView) =>
  liveDrafts(token, pad).find(({ deal }) => deal === pad.deal_id)?.draft;

export function saveDraft(token: string, pad: PadView, draft: Draft): void {
  const running = { deal: pad.deal_id, follows: pad.rows.at(-1)?.id, draft };
  const later = liveDrafts(token, pad).filter(({ deal }) => deal !== pad.deal_id);
  save(keyOf(token), [running, ...later] satisfies StoredDraft[]);
}

/** Drops the drafts that can no longer be used, so that they do not pile up. */
export function pruneDrafts(token: string, pad: PadView): void {
  const live = liveDrafts(token, pad);
  if (live.length) save(keyOf(token), live);
  else remove(keyOf(token));
}

/**
 * Converts the drafts of an earlier version, which kept them by row number. Only the running deal's
 * draft is kept.
 */
export function migrateDrafts(token: string, pad: PadView): void {
  const draft = load<Record<number, Draft>>(`draft.${padName(token)}`)?.[pad.rows.length];
  if (draft) saveDraft(token, pad, draft);
  remove(`draft.${padName(token)}`);
}
