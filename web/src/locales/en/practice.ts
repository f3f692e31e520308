import type { Kind } from "../../net/wire";
import { percent } from "../phrases";
import { count } from "./plural";

type NameAndText = [name: string, text: string];

const kinds: Record<Kind, NameAndText> = {
  missed_take: [
    "Leaving a useful discard",
    "Before you draw, see whether the top discard melds, or extends a meld that you have.",
  ],
  poor_take: [
    "Taking a card that does not help",
    "Taking costs you a draw and shows your hand, so the card should usually meld at once.",
  ],
  risky_discard: [
    "Discarding what the opponent wants",
    "Watch what they take. Cards near those are dangerous, and cards near their own discards are safer.",
  ],
  poor_discard: [
    "Discarding the wrong card for your hand",
    "Count the unseen cards that would meld each loose card. Let high cards with few of them go first.",
  ],
  missed_knock: [
    "Waiting too long to knock",
    "Each turn that you wait, the opponent improves. A safe knock is usually worth taking.",
  ],
  early_knock: [
    "Knocking too early",
    "Late in a deal, a knock near the limit is often undercut. If many cards would help you, waiting can pay.",
  ],
};

export const habits = {
  title: "Level and habits",
  kinds,
  noneYet: "The coach has not seen you play yet",
  none: "Finish a match, and you will see here what to work on.",
  overall: (deals: number) => `The coach has seen ${count(deals, "deal")} of yours`,
  tooFew: (deals: number) => `Play on: it takes ${deals} deals for a habit to show.`,
  nothingStandsOut: "No mistake keeps coming back.",
  practise: (due: number) => (due ? `Practise ${count(due, "mistake")}` : "Drills"),
  reviewing: (matches: number) => `Matches still to review: ${matches}.`,
  keepOpen: "That goes on while the app is open and no deal is being played.",
  habit: "habit",
  cost: (mistakes: number, share: number) =>
    `${count(mistakes, "mistake")}, and ${percent(share, "en")} of the points that you give away`,
  trends: {
    improving: (earlier: number, later: number) =>
      `You are improving: from ${count(earlier, "point")} a deal to ${later}.`,
    steady: (_earlier: number, _later: number) => "It costs you about as much as it used to.",
    worsening: (earlier: number, later: number) =>
      `It is getting worse: from ${count(earlier, "point")} a deal to ${later}.`,
  },
  noTrend: (deals: number) => `After ${deals} deals, you will see whether you are improving.`,
  lesson: (theme: string) => `Lesson: ${theme}`,
  examples: "Where it cost the most",
};

type Part = "hand" | "upcard" | "top" | "discards" | "taken" | "passed";

const parts: Record<Part, NameAndText> = {
  hand: ["Hand", "Tap your cards: 11 to ask what to discard, or 10 to ask whether to take."],
  upcard: ["Upcard", "Tap the card that was turned up after dealing, wherever it is now."],
  top: ["Top discard", "Tap the discard that is on offer. At the first move, leave it empty."],
  discards: ["Other discards", "Tap those that you remember, the oldest first."],
  taken: ["Opponent took", "Tap what they took from the pile, and still hold."],
  passed: [
    "Opponent passed",
    "Tap what they could have taken, and left: the upcard, or your discards.",
  ],
};

const places: Record<Part, string> = {
  hand: "in your hand",
  upcard: "the upcard",
  top: "the top discard",
  discards: "among the discards",
  taken: "in the opponent's hand",
  passed: "among the cards that the opponent passed",
};

export const analysis = {
  title: "Any position",
  parts,
  partsLabel: "What to enter",
  elsewhere: "entered elsewhere",
  orType: (part: string) => `${part}: or type the cards`,
  fields: {
    stock: ["Cards in the stock, counting the last two", "I do not remember"],
    score: ["Score before this deal, yours first", "such as 95:90"],
    deals_played: ["Deals played so far", "I do not remember"],
  },
  took: "The eleventh card",
  drew: "I drew it",
  tookCard: (card: string) => `I took ${card}`,
  compare: "Compare with",
  compared: "compared",
  leadError: (points: string) =>
    `Because of the guesses, the best move may be worth ${points} points more or less.`,
  runnerUp: "The runner-up",
  ask: "Ask the coach",
  missingHand: "Enter the hand first.",
  alreadyIn: (card: string, part: Part) => `${card} is already ${places[part]}.`,
  moveHere: "Move it here",
  assumedTitle: "What the coach assumed",
  change: "Change the position",
};
