import { cardName } from "../cards/card";
import { t } from "../i18n";
import type { DealView, Rules } from "../net/wire";
import { lastTurn } from "./opponent";

const FEW_DRAWS = 4;

export function prompt(rules: Rules, deal: DealView, seat: number, opponent: string): string {
  const { prompts } = t.value;
  if (deal.showdown?.outcome === "gin")
    return prompts.goesGin(opponent, rules, deal.showdown.big_gin);
  if (deal.showdown) return prompts.knocks(opponent);
  if (deal.turn !== seat) return prompts.theirTurn(opponent);
  if (deal.phase !== "discard") return deal.phase === "over" ? "" : prompts[deal.phase];
  const best = bestKnock(deal)?.knocks[0];
  if (best) return best.deadwood ? prompts.canKnock : prompts.canGin(rules, deal.big_gin);
  return prompts.discard;
}

/** Finds the discard that allows the lowest knock. */
export function bestKnock({ choices }: DealView) {
  const knocking = choices.filter((choice) => choice.knocks.length);
  return knocking.toSorted((a, b) => a.leaves.deadwood - b.leaves.deadwood)[0];
}

/** Tells a screen reader what has just happened. */
export function narration(rules: Rules, deal: DealView, seat: number, opponent: string): string {
  const words = t.value;
  const last = deal.history.at(-1);
  if (!last) {
    const limit = deal.knock_limit || words.ginOnly(rules);
    return `${words.dealNumber(deal.number)}. ${words.upcard} ${cardName(deal.upcard)}. ${words.knockLimit}: ${limit}.`;
  }
  if (last.seat === seat) {
    if (!last.card) return "";
    const what = deal.phase === "discard" ? words.youGot : words.youDiscarded;
    return `${what} ${cardName(last.card)}. ${words.deadwoodIs(deal.hand.deadwood)}.`;
  }
  if (deal.turn !== seat) return "";
  const moves = lastTurn(deal.history, last.seat).map(({ action, card }) =>
    card ? `${words.did[action]} ${cardName(card)}` : words.did[action],
  );
  return `${opponent}: ${[...moves, stockWarning(deal)].filter(Boolean).join(". ")}.`;
}

export const stockWarning = ({ draws_left }: DealView) =>
  draws_left <= FEW_DRAWS ? t.value.drawsLeft(draws_left) : null;
