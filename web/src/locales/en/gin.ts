import type { Rules } from "../../net/wire";

/** Gives the word for melding every card. It is römi in the game with minus points. */
export const ginWord = (rules: Rules, big = false) =>
  `${big ? "big " : ""}${rules.scoring === "debit" ? "römi" : "gin"}`;

/** Gives the same word for the start of a sentence. */
export const GinWord = (rules: Rules, big = false) =>
  ginWord(rules, big).replace(/^./, (first) => first.toUpperCase());
