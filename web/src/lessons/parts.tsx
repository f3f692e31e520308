/** Holds what the list of lessons, a lesson and its positions share. */

import { Face } from "../cards/card";
import { FACE_DOWN } from "../cards/deck";
import { teaching } from "../i18n/teaching";
import type { Theme } from "../net/wire";
import { presetName } from "../rules/picker";
import type { Course } from "./course";

const EMBLEMS: Record<Theme, string[]> = {
  take_or_draw: [FACE_DOWN, "7H"],
  what_to_keep: ["9C", "TC", "TD"],
  safe_discard: [FACE_DOWN, FACE_DOWN, "KS"],
  knock_or_play_on: ["AD", "2D", "3D"],
  end_of_stock: [FACE_DOWN],
  match_score: ["JH", "QH", "KH"],
};

export const Emblem = ({ theme }: { theme: Theme }) => (
  <span class="lesson-emblem felt" style={{ "--count": EMBLEMS[theme].length }}>
    {EMBLEMS[theme].map((card, at) => (
      <span key={at} class="card" style={{ "--at": at }}>
        <Face card={card} />
      </span>
    ))}
  </span>
);

/** Words a rule of thumb as a short piece of advice, and when it applies. */
export function wordsOf({ thresholds, rules }: Course, rule: string) {
  const all = teaching.value.lessons.rulesOfThumb;
  return all[rule as keyof typeof all](thresholds, rules);
}

/** Says under which rules the advice was checked, and whether the player's own could upset it. */
export function CheckedFor({ course, unchecked }: { course: Course; unchecked?: boolean }) {
  const words = teaching.value.lessons;
  const { preset, house_rules, collection } = course;
  return (
    <p class={`checked-for ${house_rules || unchecked ? "notice" : "small"}`}>
      {words[unchecked ? "unchecked" : house_rules ? "houseRules" : "checked"](presetName(preset))}{" "}
      {collection !== preset && words.otherPuzzles(presetName(collection))}
    </p>
  );
}
