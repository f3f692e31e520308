import type { Played, Theme } from "../../net/wire";
import { lowerFirst } from "../phrases";
import { count } from "./plural";

const themes: Record<Theme, string> = {
  take_or_draw: "Take or draw",
  what_to_keep: "What to keep",
  safe_discard: "A safe discard",
  knock_or_play_on: "Knock or play on",
  end_of_stock: "The end of the stock",
  match_score: "The match's score",
};

/** Says what the player did, in the words that set it apart from the best move. */
function youPlayed({ action, card }: Played, best: Played): string {
  if (action === "draw" || action === "pass")
    return action === "draw" ? "You drew." : "You passed.";
  if (action === "take") return `You took {${card}}.`;
  if (action === "discard")
    return best.action === "knock" ? "You played on." : `You discarded {${card}}.`;
  return best.action === "knock" ? `You knocked, discarding {${card}}.` : "You knocked.";
}

export const puzzles = {
  title: "Puzzles",
  invitation: "Find the best move, and raise your rating.",
  mistakes: "Your mistakes",
  themes,
  rating: "Rating",
  repeat: "Repeat",
  yourMistake: "From your match",
  houseRules: "House rules",
  target: (points: number) => `to ${points}`,
  dealOf: (deal: number, deals: number) => `deal ${deal} of ${deals}`,
  seen: {
    title: "What the opponent has done with the discards so far",
    took: "Took",
    discarded: "Discarded",
    passed: "Passed up",
    nothing: "nothing",
  },
  marks: { right: "a right move", wrong: "your move, which is wrong" },
  right: "Right!",
  wrong: "Not this one",
  youPlayed,
  answeredBefore: "You had answered this already, and that answer counts.",
  solution: "The solution",
  best: (move: string) => `Best: ${lowerFirst(move)}`,
  betterBy: (points: number) => `(${count(points, "point")} better)`,
  evenBetter: (move: string) => `Yours will do. The coach's: ${lowerFirst(move)}`,
  difficulty: (difficulty: string) => `Estimated difficulty: ${difficulty}`,
  inTheMatch: (move: string) => `In the match you played: ${lowerFirst(move)}`,
  returns: (when: string) => `Comes back ${when}`,
  toReview: "See the review",
  next: "Next",
  noMistakes: "There is no clear mistake to practise yet.",
  allDone: "That is all for now.",
  seenThemAll: (rules: string) => `You have been through every ${rules} puzzle.`,
  later: (exercises: number, when: string) =>
    `Positions that will come back: ${exercises}. The first is due ${when}.`,
  playForMore: "Finish a match, and your own mistakes will come up here.",
  solve: "Solve puzzles",
};

export const puzzleProblems = {
  no_exercise: "This position is gone. Perhaps its match has been deleted.",
  log_full: "You have given as many answers as can be kept, so no more can be counted.",
};
