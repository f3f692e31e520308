/** Makes the row of a match, a pad, a club or a review. */

import { nameOf, t } from "../i18n";
import { formatDate, formatMoment } from "../i18n/format";
import type { ListedClub, ListedMatch, ListedPad, ListedReview } from "../net/wire";
import { reviewPath } from "../review/route";
import { lateMove, stateOf } from "../saved/matches";
import { Totals } from "../score/totals";
import { namesIn, seatsIn, stateText } from "./describe";
import { explain } from "./explain";
import { Row } from "./list";
import { clubRemoval, matchRemoval, padRemoval, reviewRemoval } from "./remove";

function timeOf(match: ListedMatch): string {
  const { deadline, changed } = match;
  if (!deadline || lateMove(match)) return formatDate(1000 * changed);
  return t.value.player.dueInList(formatMoment(1000 * deadline));
}

export function matchRow(match: ListedMatch) {
  const words = t.value;
  const { table } = match;
  return (
    <Row
      key={table}
      to={`/t/${table}`}
      class={match.one_device ? "one-device" : stateOf(match)}
      names={namesIn(match)}
      score={<Totals score={match} seats={seatsIn(match)} />}
      when={timeOf(match)}
      rules={match.rules_text}
      notes={[match.practice && words.coach.practice]}
      copy={match.copy}
      state={stateText(match)}
      explanation={explain(match)}
      removal={matchRemoval(table, match)}
    />
  );
}

export const padRow = (pad: ListedPad) => (
  <Row
    key={pad.name}
    to={`/pad#${pad.name}`}
    names={pad.names}
    score={<Totals score={pad} />}
    when={formatDate(1000 * pad.changed)}
    rules={pad.rules_text}
    notes={[!pad.can_write && t.value.pad.following]}
    copy={pad.copy}
    removal={padRemoval(pad)}
  />
);

export const clubRow = (club: ListedClub) => (
  <Row
    key={club.name}
    to={`/club#${club.name}`}
    names={[club.title]}
    score={null}
    when={formatDate(1000 * club.changed)}
    rules={club.rules_text}
    notes={[
      t.value.player.clubSize(club.members, club.evenings),
      club.role === "reader" && t.value.pad.following,
    ]}
    copy={club.copy}
    removal={clubRemoval(club)}
  />
);

export const reviewRow = (review: ListedReview) => (
  <Row
    key={review.name}
    to={reviewPath({ key: review.name })}
    names={review.players.map(nameOf)}
    score={<Totals score={review} />}
    when={formatDate(1000 * review.opened)}
    rules={review.rules_text}
    removal={reviewRemoval(review)}
  />
);
