import type { Rules } from "../../net/wire";
import { rulesIn, type Wording } from "../outline";
import { GinWord, ginWord } from "./gin";
import { count } from "./plural";

function knockScore({ scoring, set_aside, knock_bonus }: Rules): string {
  const wins = "A knocker who has less deadwood than the defender";
  if (scoring === "difference") return `${wins} scores ${plus(knock_bonus, "the difference")}.`;
  const debit =
    set_aside === "cards"
      ? "The defender sets aside whole cards worth up to the knocker's deadwood, and the rest are minus points."
      : "The defender gets the difference as minus points.";
  return `${wins} ${winsWith(knock_bonus)}. ${debit}`;
}

function gin(rules: Rules): string {
  const melded = `${GinWord(rules)}, all ten cards melded,`;
  return rules.scoring === "difference"
    ? `${melded} scores ${plus(rules.gin_bonus, "the loser's deadwood")}. Nothing is laid off on it.`
    : `${melded} ${winsWith(rules.gin_bonus)}. Nothing is laid off on it, and all of the loser's deadwood counts as minus points.`;
}

function length({ target, deals }: Rules): string {
  const reached = target && `when a player reaches ${count(target, "point")}`;
  const played = deals && `after ${count(deals, "scored deal")}`;
  const ends = [reached, played].filter(Boolean).join(", or ");
  return ends ? `The match ends ${ends}.` : "The match goes on for as long as you like.";
}

const plus = (bonus: number, points: string) => (bonus ? `${bonus} plus ${points}` : points);
const winsWith = (bonus: number) => (bonus ? `scores ${bonus}` : "wins the deal but no points");

const extraBoxes = (boxes: number, { box_bonus }: Rules) =>
  `${count(boxes, "extra box", "extra boxes")}, worth ${boxes * box_bonus} at the end`;

const wording = (rules: Rules): Wording => ({
  titles: {
    turn: "A turn",
    knock: "Knocking",
    undercut: "Undercut",
    gin: GinWord(rules),
    big_gin: GinWord(rules, true),
    deal: "The end of a deal",
    match: "The match",
  },
  sentences: {
    opening:
      "Each player is dealt ten cards, and one more is turned up: the upcard. The non-dealer may take it, then the dealer. If both pass, the non-dealer draws.",
    turn: "From then on, draw from the stock or take the top discard, and then discard one card.",
    takenCard: `A discard that was just taken may ${rules.return_taken ? "" : "not "}be thrown straight back.`,
    limit:
      rules.knock_limit === "upcard"
        ? `The upcard's value is the knock limit for the whole deal. Under an ace, ${rules.ace_limit ? `the limit is ${rules.ace_limit}` : `only ${ginWord(rules)} wins`}.`
        : `The knock limit is always ${rules.knock_limit}.`,
    knock:
      "If your discard leaves no more deadwood than the limit, you may knock and lay your cards down. Your opponent, the defender, lays down their own melds, and lays off any cards that fit yours.",
    knockScore: knockScore(rules),
    undercut: `A defender who is left with no more deadwood than the knocker wins, and scores ${plus(rules.undercut_bonus, "the difference")}.`,
    ginOnly: `There is no knocking: only ${ginWord(rules)} wins a deal.`,
    gin: gin(rules),
    bigGin: `If all eleven cards meld before the discard, they may be laid down as a ${ginWord(rules, true)}. It scores as ${ginWord(rules)} does, with a bonus of ${rules.big_gin_bonus}${rules.gin_bonus && rules.gin_bonus !== rules.big_gin_bonus ? ` in place of ${rules.gin_bonus}` : ""}.`,
    doubled: `A spade upcard doubles the deal's points${rules.scoring === "debit" ? ", minus points too" : ""}.`,
    stockOut: "The last two cards of the stock are never drawn.",
    lastOffer: rules.last_offer
      ? "The discard after the last draw may still be taken. If that turn does not finish the deal, it is void."
      : "If the player who makes the last draw does not finish, the deal is void at once.",
    noDraws: "So is a deal in which nobody draws for thirty turns in a row.",
    dealer: {
      loser: "The loser deals next.",
      winner: "The winner deals next.",
      alternate: "The players deal in turn.",
    }[rules.next_dealer],
    void: "After a void deal nobody scores, and the same player deals again.",
    length: length(rules),
    higherWins: "The higher total wins, and a tie plays on.",
    gameBonus: `The winner of the match gets a game bonus of ${rules.game_bonus}.`,
    boxBonus: `At the end, each player gets a box bonus of ${rules.box_bonus} for each deal that they won.`,
    ginBoxes: `A deal won by ${ginWord(rules)} earns ${extraBoxes(rules.gin_boxes, rules)}.`,
    undercutBoxes: `A deal won by an undercut earns ${extraBoxes(rules.undercut_boxes, rules)}.`,
    shutoutBonus: `Winning the match without losing a deal earns a shutout bonus of ${rules.shutout_bonus}.`,
    bonusesLast:
      "Such a bonus is added only if the match is played to its end, and never changes who wins.",
  },
});

export const rulesPage = {
  ...rulesIn(wording),
  example: "An example",
  players: ["Anna", "Ben"],
  aimTitle: "The aim",
  aim: ({ knock_limit }: Rules): string =>
    knock_limit === 0
      ? "Be the first to arrange all your ten cards into melds. A card in no meld is deadwood."
      : "Arrange your ten cards into melds, and finish with less deadwood than your opponent.",
  run: "A run: three or more in a row, in one suit",
  set: "A set: three or four of one rank",
  loose: "Deadwood: 1 + 8 + 10 = 19",
  values:
    "An ace counts 1 and is always low. Jacks, queens and kings count 10, and the rest their number.",
  controlsTitle: "Controls",
  pointer:
    "Tap a pile to draw or take. Tap a card and then Discard, or drag it to the pile. Drag cards within your hand to order them.",
  keyboard:
    "Keys: D draws, T takes, P passes, K knocks, H asks for a hint. The arrows choose a card; Enter selects it, and Enter again discards it. Shift with an arrow moves it.",
  credit: "Card faces by Adrian Kennard, in the public domain.",
};
