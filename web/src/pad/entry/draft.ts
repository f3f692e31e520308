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
  /** The loose cards are keyed one by one, even where their total would do. */
  eachCard?: boolean;
  /** These cards were added up to `loose`. They are kept until that total is changed. */
  summed?: string;
  /** Each seat's hand is kept as it was typed. */
  hands: [string, string];
  melds: string | null;
}

export function draftOf({ upcard, finish }: PadDeal, by: Draft["by"]): Draft {
  const blank = { knocker: null, deadwood: null, loose: "", melds: null };
  // A lone value that a card can have reopens as a card, so that the next key adds another.
  const eachCard = finish?.by === "numbers" && /^([1-9]|10)$/.test(finish.loose);
  return { by, upcard, eachCard, hands: ["", ""], ...blank, ...finish };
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

/** A correction has no stored draft, because that would be mistaken for the saved row. */
interface StoredDraft {
  deal: number;
  /** This is the id of the deal before. After an undo, it is all that tells the deal again. */
  follows?: number;
  draft: Draft;
}

/** A pad has the same drafts whether it was opened by its key or from the list. */
const keyOf = (token: string) => `deal-draft.${padName(token)}`;

/**
 * Gives the drafts that can still be used, in the order of play: the running deal's, and those of
 * the deals that an undo has put off. Such a deal gets a new id when its turn comes again.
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

/** Drafts were once kept by row number. The running deal's is tied to it at first sight. */
export function migrateDrafts(token: string, pad: PadView): void {
  const draft = load<Record<number, Draft>>(`draft.${padName(token)}`)?.[pad.rows.length];
  if (draft) saveDraft(token, pad, draft);
  remove(`draft.${padName(token)}`);
}
