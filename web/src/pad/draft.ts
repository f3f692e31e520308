/** What has been entered for the end of a deal. It is kept until the row is written. */

import { useState } from "preact/hooks";
import type { PadDeal } from "../net/wire";
import { forget, recall, remember } from "../storage";

export interface Draft {
  by: "numbers" | "cards" | "void";
  upcard: string;
  knocker: number | null;
  deadwood: number | null;
  loose: string;
  /** As typed, by seat. */
  hands: [string, string];
  melds: string | null;
}

export function draftOf({ upcard, finish }: PadDeal, by: Draft["by"]): Draft {
  const blank = { knocker: null, deadwood: null, loose: "", melds: null };
  return { by, upcard, hands: ["", ""], ...blank, ...finish };
}

/** The deal, once enough is entered to ask the referee. */
export function dealOf(draft: Draft): PadDeal | null {
  const { by, upcard, knocker, deadwood, loose, hands, melds } = draft;
  if (by === "void") return { upcard, finish: null };
  if (knocker === null) return null;
  if (by === "cards") return { upcard, finish: { by, knocker, hands, melds } };
  return deadwood === null || !loose.trim()
    ? null
    : { upcard, finish: { by, knocker, deadwood, loose } };
}

/** `about` names what the draft is for; one that was for anything else is not brought back. */
export function useDraft(token: string, about: string, fresh: Draft) {
  const key = `draft.${token}`;
  const [draft, setDraft] = useState(() => recall<Record<string, Draft>>(key)?.[about] ?? fresh);
  const change = (part: Partial<Draft>) => {
    remember(key, { ...recall<Record<string, Draft>>(key), [about]: { ...draft, ...part } });
    setDraft({ ...draft, ...part });
  };
  const drop = () => {
    const { [about]: _, ...others } = recall<Record<string, Draft>>(key) ?? {};
    if (Object.keys(others).length) remember(key, others);
    else forget(key);
  };
  return { draft, change, drop };
}
