import type { Figures, Topic } from "../locales/en/guided-deal";
import type { GuidedDeal } from "../net/wire";

/**
 * For each deal, its steps: what each explains, which snapshot it shows, and what it highlights. A
 * step ends when the deal's next move is played, or with Next if no move comes between it and the
 * step after it.
 */
const DEALS: [topic: Topic, frame: number, focus?: string][][] = [
  [
    ["melds", 0, "melds"],
    ["deadwood", 0, "deadwood"],
    ["limit", 0, "limit"],
    ["take", 0, "take"],
    ["discard", 1, "KC"],
    ["wait", 2],
    ["wait", 3],
    ["draw", 4, "draw"],
    ["keepPairs", 5, "9H"],
    ["wait", 6],
    ["wait", 7],
    ["takeAgain", 8, "take"],
    ["knock", 9, "knock"],
    ["layOff", 10],
    ["score", 10],
  ],
  [
    ["lateKnock", 1, "knock"],
    ["undercut", 2],
    ["undercutScore", 2],
  ],
  [
    ["aceLimit", 0, "limit"],
    ["aceLow", 0, "take"],
    ["aceDiscard", 1, "6D"],
    ["wait", 2],
    ["wait", 3],
    ["lastDraw", 4, "draw"],
    ["gin", 5, "knock"],
    ["ginScore", 6],
    ["end", 6],
  ],
];

/** Joins each step to its snapshot, the move that it waits for, and its numbers. */
export function stepsOf({ frames, endings, ace, court }: GuidedDeal) {
  const deals = [frames, ...endings];
  return DEALS.flatMap((steps, part) =>
    steps.flatMap(([topic, frame, focus], at) => {
      const [snapshot, after] = deals[part]?.slice(frame) ?? [];
      if (!snapshot?.deal) return [];
      const { knock_limit, showdown, choices } = snapshot.deal;
      const move = steps[at + 1]?.[1] === frame ? undefined : after?.deal?.history.at(-1);
      const [mine, theirs = 0] = showdown?.hands.map((hand) => hand.deadwood) ?? [];
      const points = showdown?.points ?? [0];
      const figures: Figures = {
        ace,
        court,
        limit: knock_limit,
        mine: mine ?? choices.find((each) => each.card === move?.card)?.leaves.deadwood ?? 0,
        theirs,
        won: Math.max(...points),
        bonus: showdown?.steps.find((each) => each.reason.endsWith("_bonus"))?.points ?? 0,
        debit: -Math.min(...points),
      };
      return { topic, focus, part, snapshot, move, figures };
    }),
  );
}

export type Step = ReturnType<typeof stepsOf>[number];
