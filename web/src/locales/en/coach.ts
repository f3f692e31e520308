import type { Advice, Played, Rules } from "../../net/wire";
import { chips, FEW_DRAWS, lowerFirst, percent } from "../phrases";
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
  const { end, deadwood, outs, wanted, shown, undercut, draws_left } = advice;
  const parts = advice.for_the_match ? ["It gives the best chance of winning the match."] : [];
  if (end && advice.move.action === "take") {
    parts.push(`Then ${lowerFirst(move(end, rules))}.`);
  }
  if (undercut !== null) {
    const risk = `With ${deadwood} deadwood, the risk of an undercut is ${percent(undercut, "en")}.`;
    return [...parts, deadwood ? risk : `${GinWord(rules)}: it cannot be undercut.`].join(" ");
  }
  const live = outs.length ? `${count(outs.length, "live out")}: ${chips(outs)}.` : "no live outs.";
  if (!draws_left) parts.push("No draws are left: unless it is finished now, the deal is void.");
  else parts.push(`${end ? "Leaves" : "Keeps"} ${deadwood} deadwood, with ${live}`);
  if (wanted !== null) {
    const took = shown.length ? `The opponent took ${chips(shown)}, so they` : "The opponent";
    parts.push(`${took} could meld the discard ${percent(wanted, "en")} of the time.`);
  }
  if (draws_left && draws_left <= FEW_DRAWS) parts.push(`${count(draws_left, "draw")} left.`);
  return parts.join(" ");
}

export const coach = {
  move,
  why,
  hint: "Hint",
  thinking: "The coach is thinking…",
  best: "best",
  played: "played",
  aboutWorth:
    "Each figure is the lead to expect at the end of the deal, from what the player can know. A live out is an unseen card that would meld.",
  uncertain: (noise: string) => `Its gap to the best may be ${noise} points off.`,
  review: "Review",
  reviewDeal: "Review this deal",
  reviewMatch: "Review the match",
  reviewing: "Reviewing…",
  wholeMatch: "Whole match",
  whose: "Whose play",
  deals: "Deals",
  givenUp: "unfinished",
  dealLine: (mistakes: number, lost: string) =>
    `${count(mistakes, "mistake")}, ${lost} points lost`,
  luckAndPlay: "Luck and play",
  lead: "Lead in points",
  byCards: "Gained by the cards",
  byDecisions: "Lost by decisions",
  mistakes: "Mistakes",
  aboutLuck:
    "The cards are the hands dealt and every draw. The rest of the lead is guesses that came off, or did not.",
  costliest: "The costliest moves",
  nothingCostly: "No move lost a whole point.",
  better: (move: string) => `Better: ${move}`,
  maybeBetter: (move: string) => `Perhaps better: ${move}`,
  where: (deal: number | null, move: number) =>
    deal ? `Deal ${deal}, move ${move}` : `Move ${move}`,
  expectedLead: (points: string) => `Expected lead, seeing both hands: ${points}`,
  previous: "Previous move",
  next: "Next move",
  nextMistake: "Next mistake",
  noMistakes: "No mistakes",
  mistakeKey: "m",
  grades: {
    forced: (_loss: string, _noise: string) => "The only move.",
    best: (_loss: string, _noise: string) => "The best move.",
    close: (loss: string, noise: string) => `Close enough: it loses ${loss} ± ${noise} points.`,
    unsure: (loss: string, noise: string) => `Cannot tell: it may lose ${loss} ± ${noise} points.`,
    match: (_loss: string, _noise: string) => "A mistake: it lowers the chance of the match.",
    mistake: (loss: string, noise: string) => `A mistake: it loses ${loss} ± ${noise} points.`,
  },
  hinted: "Played after a hint.",
  drew: (card: string, luck: string) =>
    `Drew ${card}. For the one who drew it, that is ${luck} points of luck.`,
  tryAgain: "Try again from here",
  openPosition: "Change this position",
  practice: "practice",
  practiceFrom: "Before this deal",
  practised: "Played",
  practiceOver: "The practice deal is over",
  backToReview: "Back to the review",
  legend:
    "A red dot is this player's mistake, and a ring the opponent's. A red frame marks a card played by mistake, and a green one the best card.",
  lastMove: "The match was given up after this move.",
  belief: (name: string) => `What might ${name} hold?`,
  reallyHeld: "really held",
  aboutBelief:
    "The coach's estimate in percent, from what the player to move has seen. The cards really held are framed.",
  yourResults: "Your results",
  won: "Won",
  lost: "Lost",
  trend: "Points lost a deal in your reviewed matches, the latest last. Lower is better.",
  noTrend: "Once a match is reviewed, you can follow here how many points your decisions lose.",
};

export const lesson = {
  teacher: "Teacher",
  next: "Next",
  play: "Play a match",
  readFirst: "Read this first, then press Next.",
  notNow: "Not this time.",
  steps: {
    melds:
      "Your aim is to put your cards in melds: runs in one suit, like {4S}{5S}{6S}, or three or four of one rank.",
    deadwood:
      "The rest is deadwood, and less is better. An ace counts 1, a court card 10, the others their number.",
    limit:
      "The upcard is {7H}, so this deal's limit is 7. You may end the deal once your deadwood is 7 or less.",
    take: "Each turn you pick up a card and discard one. {7H} makes a set with your two sevens: take it.",
    discard:
      "The limit stays 7. Now discard: {KC} is worth 10 and goes with nothing. Tap it, then Discard.",
    wait: "Now your opponent picks up a card and discards one.",
    draw: "{TH} makes no meld with your cards. Draw from the stock instead.",
    keepPairs: "{JD}{QD} need only one card for a run, so keep them. Discard {9H}.",
    takeAgain: "There it is! {TD} completes your run. Take it.",
    knock: "Without {8C} your deadwood is 5, which is within the limit. Press Knock.",
    layOff:
      "Your opponent lays their melds down, and may add cards to yours: {KD} goes on your run. They have 14 left.",
    score:
      "You score 25. They may set aside cards worth up to your 5, here {4D}. The other 10 are minus points.",
    dangers:
      "With 5 or less left, they would have undercut you and won. Römi, all ten cards melded, is always safe.",
  },
};
