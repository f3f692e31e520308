/** Says where a pad is kept: by itself, or at a club's table. */

import { api } from "../../net/api";
import type { PadChange, PadDeal, PadView, Scored, TablePadView } from "../../net/wire";

export interface PadSource<View extends PadView = PadView> {
  /** This tells the pad's drafts from those of other pads. */
  id: string;
  read(since: number): Promise<View>;
  edit(change: PadChange): Promise<View>;
  referee(deal: PadDeal): Promise<Scored>;
}

export const padAt = (token: string): PadSource => ({
  id: token,
  read: (since) => api.pad(token, since),
  edit: (change) => api.editPad(token, change, change.position),
  referee: (deal) => api.referee(token, deal),
});

export const tablePadAt = (token: string, game: number): PadSource<TablePadView> => ({
  id: `${token}/${game}`,
  read: (since) => api.tablePad(token, game, since),
  edit: (change) => api.editTablePad(token, game, change, change.position),
  referee: (deal) => api.tableReferee(token, game, deal),
});
