/** Applies the options that a player has edited to whichever preset is chosen. */

import type { RuleOption, Setup } from "../net/wire";

export type Value = number | RuleOption["words"][number];
export type Values = Record<string, Value>;

/** Tells whether an option can make any difference, given the others. */
export function applies({ needs, moot_if }: RuleOption, rules: Values): boolean {
  const holds = (values: Values) =>
    Object.entries(values).every(([name, value]) => rules[name] === value);
  return holds(needs) && !moot_if.some(holds);
}

/** Gives the changes that the player's edits make to a preset. */
export function changesTo(setup: Setup, preset: string, edits: Values): Values {
  const usual: Values = { ...setup.presets[preset] };
  const rules = { ...usual, ...edits };
  // An option that does not apply is hidden, so it must not stay changed.
  for (const option of setup.options) {
    if (!applies(option, rules)) rules[option.name] = usual[option.name] ?? null;
  }
  const changed = Object.entries(rules).filter(
    ([name, value]) => usual[name] !== value || (name in edits && isLength(setup, name)),
  );
  return Object.fromEntries(changed);
}

/** A length that the player set is kept even if this preset has the same, since another may not. */
export const isLength = (setup: Setup, name: string) =>
  setup.options.some((each) => each.name === name && each.match_length);
