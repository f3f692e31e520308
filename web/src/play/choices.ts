/** Keeps the opponent and the rules that the player chose last. */

import { load, save } from "../browser/storage";
import type { Setup } from "../net/wire";
import { type RulesChoice, restoreRules, validChoice } from "../rules/picker";

export interface Choices extends RulesChoice {
  bot: string;
}

const KEY = "wishes";

/** Gives the last choices, with the usual one in place of any that is not on offer. */
export function lastChoices(setup: Setup): Choices {
  const last = load<Choices>(KEY);
  // A stored choice may name a level with its options, as in "expert:rollouts=0".
  const wanted = [last?.bot, last?.bot?.split(":")[0]];
  return {
    bot: wanted.find((bot) => bot && setup.bots.includes(bot)) ?? setup.default_bot,
    ...validChoice(setup, restoreRules(setup, last)),
  };
}

export const keepChoices = (choices: Choices) => save(KEY, choices);

export const hasChosen = () => load(KEY) !== null;
