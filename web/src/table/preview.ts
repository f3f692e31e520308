/** The player's own move, shown before the server has answered. It uses only what the server offered. */

import { UNNAMED } from "../cards/deck";
import type { Action, DealView } from "../net/wire";

export interface Move {
  action: Action;
  card?: string;
  melds?: string[][];
}

export function moveText({ action, card, melds }: Move): string {
  const layout = melds ? `: ${melds.map((meld) => meld.join(" ")).join(" / ")}` : "";
  return card ? `${action} ${card}${layout}` : action;
}

export function preview(deal: DealView, seat: number, move: Move): DealView {
  const { action } = move;
  const card = move.card ?? (action === "take" ? deal.discards.at(-1) : null) ?? null;
  const next = {
    ...deal,
    pick_ups: [],
    choices: [],
    history: [...deal.history, { seat, action, card }],
  };
  if (action === "take") {
    return {
      ...next,
      phase: "discard",
      hand: deal.after_take ?? deal.hand,
      discards: deal.discards.slice(0, -1),
    };
  }
  if (action === "draw") {
    const hand = { ...deal.hand, loose: [...deal.hand.loose, UNNAMED] };
    return {
      ...next,
      phase: "discard",
      hand,
      stock_count: deal.stock_count - 1,
      draws_left: deal.draws_left - 1,
    };
  }
  const choice = deal.choices.find((each) => each.card === card);
  const thrown = choice && { hand: choice.leaves, discards: [...deal.discards, choice.card] };
  return { ...next, phase: "pick_up", turn: 1 - seat, ...thrown };
}
