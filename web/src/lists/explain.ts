import { t } from "../i18n";
import type { ListedMatch, MatchEnd } from "../net/wire";
import { isUnseen, lateMove, opponentOf, resultOf } from "../saved/matches";

/** Says what a friend's match needs or what became of it, where its row's state is not enough. */
export function explain(match: ListedMatch): string {
  const words = t.value.player;
  const opponent = opponentOf(match);
  if (!opponent || opponent.bot || match.one_device) return "";
  if (match.end) return explainEnd(match, match.end, opponent.name);
  const late = lateMove(match);
  if (late) return words.overdueInList[late](opponent.name);
  if (match.deal_count) return "";
  const { mine, theirs } = words.beforeDeal.inList;
  return match.awaited.includes(match.seat) ? mine : theirs(opponent.name);
}

function explainEnd(match: ListedMatch, end: MatchEnd, name: string): string {
  const words = t.value;
  const { seat, offer, declined } = match;
  if (offer === seat) return words.rematchOffered;
  if (declined === 1 - seat) return words.declinedOffer(name);
  if (!isUnseen(match)) return "";
  const reason =
    end.ending === "points" || end.ending === "daily"
      ? words.playedOut
      : words.concessions[end.ending](end.winner === seat ? name : null);
  // The friend's offer has taken the result's place in the row.
  return offer === null ? reason : `${words.states[resultOf(end, seat)]}. ${reason}`;
}
