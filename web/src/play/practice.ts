import { api } from "../net/api";
import type { AskProgress, PracticeProgress, Theme } from "../net/wire";
import { chosenRules } from "../rules/picker";
import { learner } from "../saved/practice";
import { lastChoices } from "./choices";

/** Adds the scoring of the player's last rules, which decides the collection of puzzles. */
export async function learnerWithRules(): Promise<AskProgress> {
  const [setup, who] = await Promise.all([api.setup(), learner()]);
  return { ...who, scoring: chosenRules(setup, lastChoices(setup)).scoring };
}

/** Fetches the player's preset and rating, and which of the preset's puzzles they have answered. */
export const fetchProgress = async (): Promise<PracticeProgress> =>
  api.practiceProgress(await learnerWithRules());

/** Gives a lesson's address. Its step 0 is the worked position, and its puzzles follow. */
export const lessonPath = (theme: Theme, step?: number) =>
  `/lessons#${theme}${step === undefined ? "" : `/${step}`}`;
