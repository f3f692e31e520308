import type { Level } from "../net/wire";

/** The weakest comes first, so that a level's index is the whole part of its ratings. */
export const LEVELS: Level[] = ["beginner", "easy", "medium", "hard", "expert"];

export const levelAbove = (level: Level) => LEVELS[LEVELS.indexOf(level) + 1] ?? null;

/** Picks the bot to try after a step up: an even match, or a harder one if that was just played. */
export function nextOpponent(level: Level, lastBot = ""): Level {
  const played = LEVELS.indexOf(lastBot as Level);
  return played < LEVELS.indexOf(level) ? level : (levelAbove(level) ?? level);
}

const FEWEST_BANDS = 3;

/** Gives the slice of `LEVELS` that a chart of these ratings shows, with the next one to reach. */
export function bandsFor(ratings: number[]): [low: number, high: number] {
  const high = Math.min(Math.floor(Math.max(...ratings, 1)) + 2, LEVELS.length);
  return [Math.min(Math.floor(Math.min(...ratings)), high - FEWEST_BANDS), high];
}
