import type { Rules } from "../../net/wire";
import { lowerFirst } from "../phrases";
import { GinWord } from "./gin";
import { count } from "./plural";

type Name = string | null;

const whose = (name: Name) => (name ? `${name}'s` : "Your");

export const finish = {
  how: {
    gin: (rules: Rules, big: boolean) => `${GinWord(rules, big)}!`,
    knock: (): string => "Knock",
    undercut: (): string => "Undercut!",
  },
  winsDeal: (name: Name): string => (name ? `${name} wins` : "You win"),
  by: (margin: number) => `by ${count(margin, "point")}`,
  voidDeal: "The deal is void",
  details: "Details",
  inDeals: (deals: number[]) => `${deals.length > 1 ? "Deals" : "Deal"} ${deals.join(", ")}`,
  playAgain: "Play again",
  toRematch: "See the rematch",

  comeback: (you: boolean, behind: number) =>
    `${you ? "You came back" : "A comeback"} from ${count(behind, "point")} behind.`,
  neverBehind: (you: boolean): string =>
    you ? "You were never behind." : "Never behind, from start to finish.",
  beforeBonuses: (totals: string[]) => `Before the bonuses: ${totals.join(" : ")}`,
  dealCount: (deals: number) => count(deals, "deal"),
  chart: "The totals after each deal.",

  cardsOrPlay: "Cards or play?",
  parts: {
    cards: { label: "The cards", even: "Even cards", ahead: "Better cards", behind: "Worse cards" },
    play: { label: "The play", even: "Even play", ahead: "Better play", behind: "Weaker play" },
    rest: { label: "Breaks", even: "Even breaks", ahead: "Lucky breaks", behind: "Unlucky breaks" },
  },
  fromSideOf: (name: string) => `From ${name}'s side:`,
  aboutBreaks:
    "Breaks are all that nobody could foresee, such as a sound discard that happened to help the other player.",
  aided: (decisions: number) =>
    `You had a hint, a warning or a take-back for ${count(decisions, "decision")}. Only the moves that stood are counted here.`,
  together: (name: Name, lead: number, bonuses: boolean) =>
    lead
      ? `In all, ${name ?? "you"} scored ${count(lead, "point")} more${bonuses ? ", before the bonuses" : ""}.`
      : "In all, the scores were level.",
  highlights: {
    best: (name: Name) => `${whose(name)} best decision`,
    costliest: (name: Name) => `${whose(name)} costliest decision`,
  },
  noHighlight: {
    best: "None stood out: no unaided move clearly beat the obvious one.",
    costliest: "There was none: every move was the best, or about as good.",
  },
  obvious: (move: string) => `The obvious alternative: ${lowerFirst(move)}`,
  beatsPlayingOn: "That much better than playing on",
  points: (signed: string) => `${signed} points`,
};
