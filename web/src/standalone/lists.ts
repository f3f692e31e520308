/** The lists of matches and pads lie in local storage. They are rebuilt from the store if behind. */

import { signal } from "@preact/signals";
import { api, type Refusal, refusalOf } from "../net/api";
import { allPads, savePad } from "../saved/pads";
import { loadSeat, saveSeat, saveSummary } from "../saved/seats";

/** This goes up whenever the lists have changed. */
export const listsVersion = signal(0);
export const storeError = signal<Refusal | null>(null);

export async function syncLists(): Promise<void> {
  try {
    const { tables, pads } = await api.contents();
    const padPositions = new Map(allPads().map((pad) => [pad.token, pad.position]));
    for (const { name, position, changed } of pads) {
      if (position <= (padPositions.get(name) ?? 0)) continue;
      savePad(name, await api.pad(name, 0), changed);
      listsVersion.value++;
    }
    for (const { name, position, changed } of tables.sort((a, b) => b.changed - a.changed)) {
      if (position <= (loadSeat(name)?.summary?.position ?? 0)) continue;
      // On the device, a seat needs no secret.
      const seat = { table: name, secret: "" };
      const snapshot = await api.snapshot(seat);
      saveSeat(seat);
      saveSummary(name, snapshot, changed);
      listsVersion.value++;
    }
    storeError.value = null;
  } catch (error) {
    storeError.value = refusalOf(error);
  }
}
