/** The browser lists the pads that it has opened. */

import { load, loadAll, save } from "../browser/storage";
import type { PadView } from "../net/wire";
import { finalTotals } from "../score/totals";

export interface SavedPad {
  token: string;
  names: string[];
  totals: number[];
  can_write: boolean;
  position: number;
  changed: number;
}

export function savePad(token: string, pad: PadView, changed = Date.now()): void {
  const { names, can_write, position } = pad;
  const totals = finalTotals(pad);
  if (load<SavedPad>(`pad.${token}`)?.position === position) return;
  save(`pad.${token}`, { token, names, totals, can_write, position, changed });
}

export const allPads = () => loadAll<SavedPad>("pad.").sort((a, b) => b.changed - a.changed);
