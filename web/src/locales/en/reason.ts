import type { Explanation, Rules } from "../../net/wire";
import { chips, named, oneDecimal, percent } from "../phrases";
import { ginWord } from "./gin";
import { count } from "./plural";

const unseen = (cards: string[]) => count(cards.length, "unseen card") + named(cards);
const few = (cards: string[]) => (cards.length ? `only ${cards.length}` : "not one");

function both({ better: { move }, other: { move: other } }: Explanation): string {
  const actions = [move.action, other.action];
  if (actions.includes("take"))
    return `taking {${move.card ?? other.card}} and ${actions.includes("pass") ? "passing" : "drawing"}`;
  if (move.action !== other.action) return "knocking and playing on";
  if (move.action === "knock") return "the two knocks";
  return `discarding {${move.card}} and discarding {${other.card}}`;
}

function advice(
  { ground, better: { move }, other: { move: other } }: Explanation,
  gin: string,
): string {
  const [card, rival] = [`{${move.card}}`, `{${other.card}}`];
  switch (move.action) {
    case "take":
      if (ground === "knock" || ground === "last_chance") return `Take ${card} and knock`;
      return `Take ${card} rather than ${other.action}`;
    case "draw":
      return `Draw rather than take ${rival}`;
    case "pass":
      return `Pass rather than take ${rival}`;
    case "discard":
      return other.action === "knock"
        ? `Discard ${card} and play on`
        : `Keep ${rival} and discard ${card}`;
    case "knock":
      if (ground === "gin") return move.big_gin ? `Go big ${gin}` : `Go ${gin}, discarding ${card}`;
      if (other.action !== "knock") return `Knock now, discarding ${card}`;
      return card === rival
        ? "Knock with another layout"
        : `Knock by discarding ${card}, not ${rival}`;
  }
}

function deadwood({ better, other }: Explanation): string {
  if (better.move.action === "take")
    return `you can get down to ${better.figure} deadwood, against ${oneDecimal(other.figure, "en")} after an average draw`;
  if (other.move.action === "take")
    return `an average draw leaves ${oneDecimal(better.figure, "en")} deadwood, and taking it ${other.figure}`;
  return `you keep ${better.figure} deadwood instead of ${other.figure}`;
}

function because(why: Explanation, gin: string): string {
  const { better, other } = why;
  const [card, rival] = [`{${better.move.card}}`, `{${other.move.card}}`];
  const takes = better.move.action === "take";
  const otherWay = ["knock", "take"].includes(other.move.action)
    ? ""
    : `, and ${few(other.cards)} the other way`;
  const [chance, risk] = [percent(better.figure, "en"), percent(other.figure, "en")];
  switch (why.ground) {
    case "match":
      return "at this score it gives the better chance of winning the match";
    case "gin":
      return `all your cards then meld, and ${gin} cannot be undercut`;
    case "knock":
      return `a knock wins the deal now ${chance} of the time, and ${few(other.cards)} of the unseen cards would bring ${gin} next turn`;
    case "knock_at_once":
      return `you can then knock at once, while a draw would allow that with ${few(other.cards)} of the unseen cards`;
    case "last_chance":
      return "you will not draw again, so this may be your last chance to knock";
    case "undercut":
      return `the knock would be undercut ${risk} of the time`;
    case "lay_offs":
      return `${unseen(other.cards)} could be laid off on the other layout, and ${few(better.cards)} on this one`;
    case "gin_outs":
      return `${unseen(better.cards)} would bring ${gin} with your next draw${otherWay}`;
    case "knock_outs":
      return `${unseen(better.cards)} would let you knock after your next draw${otherWay}`;
    case "meld":
      return takes
        ? `it completes ${chips(better.cards)}, so ${deadwood(why)}`
        : `that keeps ${chips(better.cards)} together, so ${deadwood(why)}`;
    case "sure_meld":
      return `it completes ${chips(better.cards)} for certain, while a draw would meld with ${few(other.cards)} of the unseen cards`;
    case "outs":
      return takes
        ? `${unseen(better.cards)} would then meld it`
        : `${unseen(better.cards)} would then meld ${rival}, and the other way ${few(other.cards)} would meld ${card}`;
    case "extensions":
      return `either stays in a meld, but ${unseen(better.cards)} would extend that of ${rival}, and ${few(other.cards)} that of ${card}`;
    case "no_meld":
      return `it completes no meld, while ${unseen(better.cards)} would if drawn`;
    case "safety":
      return other.cards.length
        ? `the opponent took ${chips(other.cards)}, so ${rival} melds for them ${risk} of the time, and ${card} ${chance}`
        : `${rival} melds for the opponent ${risk} of the time, and ${card} ${chance}`;
    case "safe_card":
      return `the opponent could meld ${rival} in ${count(other.figure, "way")}, and ${card} in ${better.figure ? `only ${better.figure}` : "none"}`;
    case "deadwood":
      return deadwood(why);
    default:
      return "it comes out ahead in the play, but no one simple thing explains that";
  }
}

/** Puts a reason into one sentence. The terminal's is in `coach/reasons/wording.py`. */
export function reason(why: Explanation, rules: Rules): string {
  if (why.ground === "only_move") return "There is only one move.";
  if (why.ground === "close") return `Either will do: ${both(why)} are worth about the same.`;
  const gin = ginWord(rules);
  return `${advice(why, gin)}${why.sure ? "" : ", though its edge is not certain"}: ${because(why, gin)}.`;
}
