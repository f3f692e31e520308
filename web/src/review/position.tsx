import { Chip, Spread } from "../cards/card";
import { t } from "../i18n";
import type { Frame, Judgement, Replay } from "../net/wire";
import type { ReviewProps } from "./summary";

/** Gives a card's CSS class: the one that was played has its grade, and so has a better one. */
function markOf(card: string, played: string | null, judgement: Judgement | null): string {
  if (card === played) return `marked ${judgement?.grade ?? ""}`;
  const lost = judgement && !["best", "good"].includes(judgement.grade);
  return lost && card === judgement.choices[0]?.move.card ? "marked best" : "";
}

/** Shows both hands before a move. */
export function Position(props: ReviewProps & { replay: Replay; frame: Frame }) {
  const words = t.value;
  const { overview, replay, frame, names, seat } = props;
  const { move, judgement } = frame;
  const hand = (at: number) =>
    frame.hands[at] && (
      <section class={`laid ${at === move.seat ? "to-move" : ""}`}>
        <h2>
          <bdi>{names[at]}</bdi>
          <span class="small">{words.deadwoodIs(frame.hands[at].deadwood)}</span>
        </h2>
        <Spread
          {...frame.hands[at]}
          each={(card) => ({ mark: markOf(card, move.card, judgement) })}
        />
      </section>
    );
  return (
    <>
      {hand(1 - seat)}
      <p class="middle">
        <span>
          {words.knockLimit}: <b>{replay.knock_limit || words.ginOnly(overview.rules)}</b>
        </span>
        <span>
          {words.stock}: <b>{frame.stock_count}</b>
        </span>
        <span>
          {words.discardPile}: {frame.top ? <Chip card={frame.top} /> : words.empty}
        </span>
      </p>
      {hand(seat)}
    </>
  );
}
