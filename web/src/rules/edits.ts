/** Applies the options that a player has edited to whichever preset is chosen. */

import type { RuleOption, Setup } from "../net/wire";

export type Value = number | RuleOption["words"][number];
export type Values = Record<string, Value>;

export const applies = ({ needs }: RuleOption, rules: Values) =>
  Object.entries(needs).every(([name, value]) => rules[name] === value);

/** Gives the changes that the player's edits make to a preset. */
export function changesTo(setup: Setup, preset: string, edits: Values): Values {
  const usual: Values = { ...setup.presets[preset] };
  const defaults: Values = { ...setup.presets[setup.default_preset] };
  const rules = { ...usual, ...edits };
  // An option that does not apply is hidden, and the server would refuse it if it stayed set.
  for (const option of setup.options) {
    if (!applies(option, rules)) rules[option.name] = defaults[option.name] ?? null;
  }
  const changed = Object.entries(rules).filter(
    ([name, value]) => usual[name] !== value || (name in edits && isLength(setup, name)),
  );
  return Object.fromEntries(changed);
}

/** A length that the player set is kept even if this preset has the same, since another may not. */
export const isLength = (setup: Setup, name: string) =>
  setup.options.some((each) => each.name === name && each.match_length);
