import type { Advice, Played, Rules } from "../../net/wire";
import { chips, FEW_CARDS, lowerFirst, percent } from "../phrases";
import { GinWord } from "./gin";
import { count } from "./plural";

function move({ action, card, melds, gin, big_gin }: Played, rules: Rules): string {
  if (big_gin) return GinWord(rules, true);
  if (action === "draw" || action === "pass") return action === "draw" ? "Draw" : "Pass";
  if (action !== "knock") return `${action === "take" ? "Take" : "Discard"} {${card}}`;
  const layout = melds ? ` (${melds.map(chips).join(" / ")})` : "";
  return `${gin ? GinWord(rules) : "Knock"}, discarding {${card}}${layout}`;
}

function why(advice: Advice, rules: Rules): string {
  const { end, deadwood, outs, wanted, undercut, draws_left } = advice;
  const parts = advice.for_the_match ? ["The best chance of winning the match."] : [];
  if (!end) parts.push(`The hand has ${deadwood} deadwood now.`);
  else if (advice.move.action === "take")
    parts.push(`Then ${lowerFirst(move(end, rules))}, which leaves ${deadwood} deadwood.`);
  else parts.push(`Leaves ${deadwood} deadwood.`);
  if (undercut !== null) {
    parts.push(deadwood ? `Risk of an undercut: ${percent(undercut, "en")}.` : "It cannot fail.");
  } else if (!draws_left) parts.push("No draws are left.");
  else if (outs.length)
    parts.push(`${outs.length > FEW_CARDS ? `${outs.length} cards` : chips(outs)} would meld.`);
  if (wanted !== null)
    parts.push(`Chance that the opponent can use the discard: ${percent(wanted, "en")}.`);
  return parts.join(" ");
}

const points = (n: number) => count(Math.abs(n), "point");

const againstAverage = (luck: number) =>
  `${points(luck)} ${luck > 0 ? "above" : "below"} an average draw`;

export const coach = {
  move,
  why,
  hint: "Hint",
  thinking: "The coach is thinking…",
  more: "More",
  compare: "Compare the moves",
  best: "best",
  played: "played",
  aboutWorth: (lead: string) =>
    `Points are against the best move, whose expected lead in this deal is ${lead}. The ± is how far off they may be.`,
  aboutMatch: "A move with a plus wins more points in this deal, but the match less often.",
  review: "Review",
  reviewDeal: "Review this deal",
  reviewMatch: "Review the match",
  reviewing: "Reviewing…",
  wholeMatch: "Whole match",
  whose: "Whose play",
  deals: "Deals",
  givenUp: "unfinished",
  dealLine: (mine: number, theirs: number) =>
    `${count(mine, "mistake")}, to the opponent's ${theirs}`,
  luckAndPlay: "Luck and play",
  lead: "Lead in points",
  byCards: "From the cards",
  byDecisions: "Given away",
  aboutLuck: "The rest of the lead came down to guesswork.",
  decided: (deal: boolean) => `What decided the ${deal ? "deal" : "match"}`,
  nothingDecided: "No single moment stands out",
  luckyWith: (drawn: string | null): string =>
    drawn ? `Drew {${drawn}}` : "Dealt the better hand",
  wasThrown: (taken: string) => `Was thrown {${taken}}`,
  gift: (luck: number) => `${points(luck)} more than the opponent could expect`,
  luckier: (luck: number, drawn: boolean) =>
    drawn ? againstAverage(luck) : `${points(luck)} above an even deal`,
  better: (move: string) => `Better: ${move}`,
  where: (deal: number | null, move: number) =>
    deal ? `Deal ${deal}, move ${move}` : `Move ${move}`,
  course: "How the deal went",
  aboutChart: (name: string) =>
    `Above the line, ${name} stands better. Question marks are their mistakes, and rings the opponent's.`,
  stepThrough: "Go through the moves",
  standsBetter: (name: string, lead: number) =>
    lead ? `${name} stands ${points(lead)} better` : "Neither stands better",
  previous: "Previous move",
  next: "Next move",
  nextMistake: "Next mistake",
  noMistakes: "No mistakes",
  mistakeKey: "m",
  grades: {
    best: "Best",
    good: "Good",
    inaccuracy: "Inaccuracy",
    mistake: "Mistake",
    blunder: "Blunder",
    lucky: "Lucky",
  },
  worse: (loss: number) => `${points(loss)} worse than the best move`,
  hurtsTheMatch: "it hurts the chance of winning the match",
  forced: "There was no other move.",
  hinted: "(after a hint)",
  drew: (card: string, luck: number) =>
    `Drew ${card}: ${luck ? againstAverage(luck) : "an average draw"}.`,
  tryAgain: "Try again from here",
  openPosition: "Change this position",
  practice: "practice",
  practiceFrom: "Before this deal",
  practised: "Played",
  practiceResult: "Result",
  practiceOver: "The practice deal is over",
  backToReview: "Back to the review",
  lastMove: "The match was given up after this move.",
  belief: (name: string) => `What might ${name} hold?`,
  reallyHeld: "really held",
  aboutBelief:
    "The coach's guess in percent, from what the player could see. The cards really held are framed.",
  yourResults: "Your results",
  won: "Won",
  lost: "Lost",
};
