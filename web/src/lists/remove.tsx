/** Takes a match, a pad, a club or a review off the player's list, after saying what that does. */

import { nameOf, t } from "../i18n";
import { api } from "../net/api";
import { codeOf } from "../net/request";
import type { ListedClub, ListedMatch, ListedPad, ListedReview, Snapshot } from "../net/wire";
import { lists, refreshLists } from "../saved/lists";
import { dropTokens, forgetPad, forgetTable, seatAt } from "../saved/tokens";
import { Confirm } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { useMutation } from "../ui/requests";

const GONE_CODES = ["no_seat", "no_pad", "no_club", "no_review"];

export interface Removal {
  title: string;
  text: string;
  request: () => Promise<unknown>;
  /** This drops what the browser keeps of the thing, once it is removed. */
  forget: () => void;
}

/** A match with a friend on another device cannot be removed until it has ended, nor a daily deal. */
export function matchRemoval(table: string, match: ListedMatch | Snapshot): Removal | null {
  const words = t.value.player.removal;
  const opponent = match.players[1 - match.seat];
  const own = opponent?.bot || match.one_device;
  if (!opponent || match.daily || !(own || match.end)) return null;
  const shared = !own && !match.left.includes(1 - match.seat);
  const deleted = match.one_device ? words.deleted : words.matchDeleted;
  return {
    title: words.match,
    text: shared ? words.friendKeeps(nameOf(opponent)) : deleted,
    async request() {
      // Without a cookie, only this browser knows which review is of its match.
      const review = lists.value?.reviews.find((each) => each.table === table);
      if (review && !shared && !lists.value?.player) await api.removeReview(review.name);
      await api.removeMatch(seatAt(table));
    },
    forget: () => forgetTable(table),
  };
}

export function padRemoval({ name, own }: ListedPad): Removal {
  const words = t.value.player.removal;
  return {
    title: words.pad,
    text: own ? (STANDALONE ? words.deleted : words.deletedForAll) : words.ownerKeeps,
    request: () => api.removePad(name),
    forget: () => forgetPad(name),
  };
}

export function clubRemoval({ name, role }: Pick<ListedClub, "name" | "role">): Removal {
  const words = t.value.player.removal;
  const deleted = `${words.clubDeleted} ${STANDALONE ? words.deleted : words.deletedForAll}`;
  return {
    title: words.club,
    text: role === "owner" ? deleted : words.ownerKeeps,
    request: () => api.removeClub(name),
    forget: () => dropTokens([name]),
  };
}

export function reviewRemoval({ name, own }: ListedReview): Removal {
  const words = t.value.player.removal;
  return {
    title: words.review,
    text: own ? (STANDALONE ? words.deleted : words.reviewDeleted) : words.ownerKeeps,
    // Without a cookie, the key of somebody else's review is only forgotten.
    request: async () => (own || lists.value?.player) && api.removeReview(name),
    forget: () => dropTokens([name]),
  };
}

type DialogProps = Removal & { what?: string; onClose: () => void; onRemoved?: () => void };

export function RemoveDialog(props: DialogProps) {
  const { title, text, what, request, forget, onClose, onRemoved } = props;
  const { run, error } = useMutation();
  const remove = async () => {
    // Another tab may have removed it, or the answer to an earlier try may have been lost.
    await request().catch((cause) => GONE_CODES.includes(codeOf(cause)) || Promise.reject(cause));
    forget();
    onRemoved?.();
    await refreshLists().catch(() => {});
    onClose();
  };
  return (
    <Confirm
      {...{ title, text, onClose }}
      risky={[t.value.player.removal.remove, () => run(remove)]}
      safe={[t.value.cancel, onClose]}
    >
      {what && <p class="small">{what}</p>}
      <ErrorMessage error={error} />
    </Confirm>
  );
}
