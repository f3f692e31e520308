/** Brings what an earlier version left in local storage up to date. It kept whole lists there. */

import { keysWith, load, loadAll, remove, save } from "../browser/storage";
import { isName, keepPad, keepReview, padName, type Seat, updateSeat } from "./tokens";

interface ListedSeat extends Seat {
  summary?: { opponent: unknown };
  review?: { key: string; seat: number };
  lostADeal?: number;
}

export function upgradeStorage(): void {
  for (const { table, secret, invitation, triedFrom, ...listed } of loadAll<ListedSeat>("seat.")) {
    if (!Object.keys(listed).length) continue;
    if (listed.review) keepReview({ ...listed.review, table, lost: listed.lostADeal });
    const invites = secret && !listed.summary?.opponent ? "" : undefined;
    remove(`seat.${table}`);
    updateSeat(table, { secret, invitation: invitation ?? invites, triedFrom });
  }
  for (const { token } of loadAll<{ token: string }>("pad.").filter((pad) => "names" in pad)) {
    remove(`pad.${token}`);
    keepPad(token);
  }
  for (const key of [...keysWith("draft."), ...keysWith("deal-draft.")]) {
    const [kind, token = ""] = key.split(".");
    if (isName(token)) continue;
    save(`${kind}.${padName(token)}`, load(key));
    remove(key);
  }
  for (const { key } of loadAll<{ key: string }>("review.").filter((each) => "players" in each)) {
    remove(`review.${key}`);
    keepReview({ key });
  }
  remove("lists-built");
}
