import type { Rules, Theme, Thresholds } from "../../net/wire";
import { ginWord as gin } from "./gin";

type RuleOfThumb = (n: Thresholds, rules: Rules) => [advice: string, when: string];

/**
 * Each is the wording of the rule of that name in `practice/lessons/rules_of_thumb.py`, and must
 * say no more than that was checked. A test compares the names.
 */
const rulesOfThumb = {
  take_a_meld: () => [
    "Take a card that melds",
    "If it leaves you fewer loose cards, it is better than a draw.",
  ],
  leave_a_pair: (n) => [
    "A pair is not worth a draw",
    `Leave a ${n.middle} or higher that only makes a pair, as {9D} does with {9S} or {8D}, unless it lets you knock.`,
  ],
  leave_a_low_card: (n) => [
    "Low is not enough",
    `Leave even a ${n.low} or lower, if it neither melds nor lets you knock.`,
  ],
  take_to_knock: () => [
    "Take a card that lets you knock",
    "It need not meld: the knock is worth more than the draw.",
  ],
  leave_a_knock: () => [
    "Do not take a card just to knock",
    "If it does not meld, the knock earns too little. Leave it.",
  ],
  keep_a_high_pair: (n) => [
    "A live pair beats a lone card",
    `While the stock has over ${n.late_stock} cards, keep a high pair with two outs, like {QH}{QS}. Throw your highest lone card first, if it is a ${n.middle} or higher.`,
  ],
  keep_many_outs: (n) => [
    `Keep a card with ${n.many_outs} outs or more`,
    `In {9C}{TC}{TD} the middle card has four. Keep it even if it is your highest, and throw a ${n.middle} or higher with fewer outs.`,
  ],
  break_the_thin_pair: (n) => [
    "Break the pair with only one out",
    `If none of your cards of ${n.middle} or higher is lone, {7S}{9S} goes before {TD}{JD}: one card fills the gap, but two extend the other.`,
  ],
  keep_low_cards: (n) => [
    "With two melds, keep your low cards",
    `If the limit is ${n.middle} or more, a lone ${n.low} or lower is what you knock with. Throw your highest loose card if it is a ${n.high} or higher, even from a pair.`,
  ],
  keep_pairs_under_an_ace: (n, rules) => [
    "Under an ace, low cards are no use",
    `Only ${gin(rules)} wins. Throw a lone card below ${n.middle}, and keep a high pair with two outs.`,
  ],
  avoid_taken_cards: (n) => [
    "Stay away from what they took",
    `After they take {8C}, hold the other eights, {7C} and {9C}. Throw an unrelated lone card, even one up to ${n.price_of_safety} points lower.`,
  ],
  count_the_ways: (n) => [
    "Count the ways in which it could meld",
    `Your hand and the pile block some. Of two lone cards above ${n.low}, throw one with at most one way left before one with ${n.many_ways} or more.`,
  ],
  follow_the_pile: (n) => [
    "Follow the pile",
    `Once the stock has fewer than ${n.early_stock} cards, look at your lone cards of ${n.middle} or higher. Throw a rank that is in the pile before a fresh one.`,
  ],
  knock_early: (n, rules) => [
    "Knock early",
    `With ${n.early_stock} cards or more in the stock, knock at once if throwing your highest loose card leaves you two draws or more from ${gin(rules)}.`,
  ],
  knock_near_gin: (n, rules) => [
    `Do not wait for ${gin(rules)}`,
    `Knock even if ${n.many_outs} or more cards would give it. A knock earns ${rules.knock_bonus} as well.`,
  ],
  play_for_gin: (n, rules) => [
    `With ${n.many_outs} outs, play for ${gin(rules)}`,
    `If that many unseen cards would give it, play on. Only ${gin(rules)} earns the bonus of ${rules.gin_bonus}.`,
  ],
  knock_late: (n, rules) => [
    "Knock late too",
    `With ${n.late_stock} cards or fewer in the stock, knock even with ${n.middle} or more deadwood and a chance of ${gin(rules)}.`,
  ],
  play_on_late: (n, rules) => [
    "Late in the deal, beware of the undercut",
    `With ${n.late_stock} cards or fewer in the stock and ${n.middle} or more deadwood, play on if any card would give you ${gin(rules)}.`,
  ],
  throw_a_dead_card: () => [
    "Throw a dead card",
    "If you cannot knock, and your hand and the pile block all the melds of a loose card, throw that one, however low it is.",
  ],
  throw_the_safest: () => [
    "Or else the nearest to dead",
    "Throw the loose card that could meld in the fewest ways, not one with twice as many.",
  ],
  hold_their_cards: () => [
    "Hold what they are collecting",
    "Keep a card next to one that they took, or of its rank. Throw an unrelated loose card, even from a pair.",
  ],
  play_on_at_the_end: (n) => [
    `Do not knock with more than ${n.low}`,
    "By now they have little deadwood, and a void deal is better than an undercut.",
  ],
  knock_for_the_match: (_, rules) => [
    `From ${(rules.target ?? 0) - rules.knock_bonus} points, knock`,
    `The bonus alone takes you to ${rules.target}, so there is nothing to wait for.`,
  ],
  knock_for_a_few_points: (n, rules) => [
    `From ${(rules.target ?? 0) - n.few_points} points, a small knock will do`,
    `Knock while the stock has over ${n.late_stock} cards, unless ${n.many_outs} or more cards would give you ${gin(rules)}.`,
  ],
  knock_from_behind: (n, rules) => [
    "Do not fear the undercut",
    `Once they have ${(rules.target ?? 0) - rules.undercut_bonus}, it would lose you the match. So would their knock. With fewer than ${n.early_stock} in the stock and over ${n.few_points} points to go, get yours in first, even with over ${n.low} deadwood and a chance of ${gin(rules)}.`,
  ],
  risk_no_undercut: (n, rules) => [
    `Once they have ${(rules.target ?? 0) - rules.undercut_bonus}, an undercut ends the match`,
    `With fewer than ${n.early_stock} in the stock, over ${n.low} deadwood and an out to ${gin(rules)}, play on, unless you are within ${n.few_points} of winning.`,
  ],
  ignore_minus_points: (n, rules) => [
    `Once they have ${(rules.target ?? 0) - rules.knock_bonus}, forget the minus points`,
    `Any lost deal loses the match. Keep a high pair with two outs, and throw your highest lone card, if it is above ${n.low}.`,
  ],
} satisfies Record<string, RuleOfThumb>;

/** These say what a lesson is about, and give no advice, since that would need a check. */
const questions: Record<Theme, (n: Thresholds) => string> = {
  take_or_draw: () =>
    "A card from the pile costs you a draw, and shows what you collect. When is it worth that?",
  what_to_keep: (n) =>
    `An out is an unseen card that would meld a loose one. A lone card has none. Which cards earn their place, while you cannot knock and the stock has over ${n.last_stock}?`,
  safe_discard: (n) =>
    `Any discard may be the card that they need. Which is the safest, while you cannot knock and the stock has over ${n.last_stock}?`,
  knock_or_play_on: (n) =>
    `You may knock, and the stock has over ${n.last_stock} cards. Should you? That depends on how the deal is scored.`,
  end_of_stock: (n) =>
    `One discard can now decide whether anybody scores. This is for a stock of ${n.last_stock} cards or fewer.`,
  match_score: () => "Near the target you play to win the match, and no longer for points.",
};

export const lessons = {
  rulesOfThumb: rulesOfThumb as Record<keyof typeof rulesOfThumb, RuleOfThumb>,
  questions,
  checked: (preset: string) =>
    `Every rule of thumb is checked against the engine, under the rules “${preset}”.`,
  houseRules: (preset: string) =>
    `You play with house rules, but the rules of thumb were checked under the usual “${preset}”.`,
  unchecked: (preset: string) =>
    `This advice and these positions are for the usual “${preset}”. They were not checked for your changes, and may not hold with them.`,
  uncheckedPosition: "(For the usual rules, and not checked for yours.)",
  otherPuzzles: (preset: string) => `The positions are played under “${preset}”.`,
  example: "Worked position",
  puzzle: (at: number, of: number) => `Puzzle ${at} of ${of}`,
  exampleBadge: "Example",
  ruleOfThumb: "Rule of thumb:",
  states: { new: "not tried yet", seen: "seen", right: "solved", wrong: "missed" },
  steps: "The lesson's positions",
  howFar: (done: number, of: number) => `${done} of ${of} puzzles`,
  begin: "See it in a position",
  goOn: (at: number) => `Go on with puzzle ${at}`,
  next: "Next",
  finish: "Finish",
  done: "Lesson done",
  score: (right: number, of: number) => `You solved ${right} of ${of}.`,
  missedReturn: "What you missed comes back among the puzzles.",
  nextLesson: (name: string) => `Next: ${name}`,
  allDone: "That was the last lesson.",
  morePuzzles: "More puzzles",
};
