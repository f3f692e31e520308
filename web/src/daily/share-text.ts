/** Words a daily deal's result for a chat. It names no card and no move. */

import { botName, t } from "../i18n";
import { signed } from "../i18n/format";
import type { Grade, Snapshot } from "../net/wire";
import { parseRules } from "../rules/picker";
import { formatDay } from "./parts";

const MARKS: Record<Grade, string> = {
  best: "🟩",
  good: "🟩",
  inaccuracy: "🟨",
  mistake: "🟧",
  blunder: "🟥",
};
const MARKS_A_LINE = 10;

type NamedRules = Pick<Snapshot, "rules" | "rules_text">;

export interface SharedResult {
  date: string;
  /** This is null for the default rules. */
  rules: NamedRules | null;
  points: number;
  expertPoints: number;
  /** The grades of the player's decisions, in order. */
  grades: Grade[];
  /** The points that those decisions gave away. */
  loss: number;
  streak: number;
  /** Says why the deal does not count, if it does not. */
  caveat: string | null;
}

/** Spells the house rules out, since two results compare only under the same ones. */
function rulesLine({ rules, rules_text }: NamedRules): string {
  const words = t.value;
  const { preset, changes } = parseRules(rules_text);
  const presets: Record<string, string[]> = words.presets;
  const options: Record<string, Record<string, string>> = words.options(rules);
  const house = Object.entries(changes).map(([name, value]) => {
    const option = options[name];
    const word = typeof value === "boolean" ? words.daily[value ? "yes" : "no"] : value;
    return `${option?.label}: ${option?.[`${value}`] ?? word}`;
  });
  return [presets[preset]?.[0], ...house].join(" · ");
}

export function shareText(result: SharedResult): string {
  const { date, rules, points, expertPoints, grades, loss, streak, caveat } = result;
  const words = t.value.daily;
  const marks = grades.map(
    (grade, at) => `${at && at % MARKS_A_LINE === 0 ? "\n" : ""}${MARKS[grade]}`,
  );
  return [
    `Gin römi · ${words.title} · ${formatDay(date, { dateStyle: "medium" })}`,
    rules && rulesLine(rules),
    `${words.me} ${signed(points)} · ${botName("expert")} ${signed(expertPoints)}`,
    marks.join(""),
    words.gaveAway(Math.round(loss)),
    caveat ?? (streak > 1 && `🔥 ${words.streakOf(streak)}`),
  ]
    .filter(Boolean)
    .join("\n");
}
