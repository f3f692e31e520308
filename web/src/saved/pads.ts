/** The browser lists the pads that it has opened. */

import { signal } from "@preact/signals";
import { load, loadAll, remove, save } from "../browser/storage";
import type { PadView } from "../net/wire";
import { finalTotals } from "../score/totals";

export interface SavedPad {
  token: string;
  names: string[];
  totals: number[];
  can_write: boolean;
  position: number;
  changed: number;
  /** The server does not know it. */
  gone?: boolean;
}

/** This goes up whenever the list changes, so that a screen that shows it is drawn again. */
const version = signal(0);

export function savePad(token: string, pad: PadView, changed = Date.now()): void {
  const { names, can_write, position } = pad;
  const totals = finalTotals(pad);
  if (load<SavedPad>(`pad.${token}`)?.position === position) return;
  putPad({ token, names, totals, can_write, position, changed });
}

export function putPad(pad: SavedPad): void {
  save(`pad.${pad.token}`, pad);
  version.value++;
}

export function removePad(token: string): void {
  remove(`pad.${token}`);
  version.value++;
}

export function allPads(): SavedPad[] {
  void version.value;
  return loadAll<SavedPad>("pad.")
    .filter((pad) => !pad.gone)
    .sort((a, b) => b.changed - a.changed);
}
