import { FACE_DOWN, meldsText } from "../cards/deck";
import type { Action, DealView } from "../net/wire";

export interface Move {
  action: Action;
  card?: string;
  melds?: string[][];
}

export function moveText({ action, card, melds }: Move): string {
  const layout = melds ? `: ${meldsText(melds)}` : "";
  return card ? `${action} ${card}${layout}` : action;
}

/**
 * Gives the deal as it will look after the move, so that it can be shown before the server answers.
 * It uses the results that the snapshot lists for each legal move.
 */
export function preview(deal: DealView, seat: number, move: Move): DealView {
  const { action } = move;
  const card = move.card ?? (action === "take" ? deal.discards.at(-1) : null) ?? null;
  const history = [...deal.history, { seat, action, card }];
  const next = { ...deal, ...deal.previews[action], history, pick_ups: [], choices: [] };
  // Only the server knows the showdown, so the player waits for it as for the opponent's move.
  if (next.phase === "over") next.turn = 1 - seat;
  if (action === "take") {
    return { ...next, hand: deal.after_take ?? deal.hand, discards: deal.discards.slice(0, -1) };
  }
  if (action === "draw") {
    return { ...next, hand: { ...deal.hand, loose: [...deal.hand.loose, FACE_DOWN] } };
  }
  const choice = deal.choices.find((each) => each.card === card);
  if (action === "knock" && deal.big_gin && choice?.leaves.deadwood === 0) return next;
  return choice
    ? { ...next, hand: choice.leaves, discards: [...deal.discards, choice.card] }
    : next;
}
