/** The lists of matches and pads lie in local storage. They are rebuilt from the store if behind. */

import { signal } from "@preact/signals";
import { load, save } from "../browser/storage";
import { api, type Refusal, refusalOf } from "../net/api";
import { allPads, removePad, savePad } from "../saved/pads";
import { allSeats, loadSeat, removeSeat, saveSummary, seatAt } from "../saved/seats";

/** This goes up whenever the list of matches has changed. */
export const listsVersion = signal(0);
export const storeError = signal<Refusal | null>(null);

/** Lists that were lost, and are not rebuilt yet, cannot tell. */
export const mayBeInDeal = () =>
  !load("lists-built") || allSeats().some(({ summary }) => summary?.inDeal);

export async function syncLists(): Promise<void> {
  // What is added after this moment may be missing from the answer, and must stay.
  const listedPads = new Map(allPads().map((pad) => [pad.token, pad.position]));
  const listedTables = allSeats().map(({ table }) => table);
  try {
    const { tables, pads } = await api.contents();
    const stored = new Set([...tables, ...pads].map(({ name }) => name));
    for (const token of listedPads.keys()) if (!stored.has(token)) removePad(token);
    for (const table of listedTables) if (!stored.has(table)) removeSeat(table);
    listsVersion.value++;
    for (const { name, position, changed } of pads) {
      if (position > (listedPads.get(name) ?? 0)) savePad(name, await api.pad(name, 0), changed);
    }
    for (const { name, position, changed } of tables.sort((a, b) => b.changed - a.changed)) {
      const listed = loadSeat(name);
      if (!listed?.gone && position <= (listed?.summary?.position ?? 0)) continue;
      const snapshot = await api.snapshot(seatAt(name));
      saveSummary(name, snapshot, changed);
      listsVersion.value++;
    }
    save("lists-built", true);
    storeError.value = null;
  } catch (error) {
    storeError.value = refusalOf(error);
  }
}
