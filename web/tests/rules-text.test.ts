import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../src/i18n/languages";
import type { Rules } from "../src/net/wire";

/** Each option has its usual value first, and then others. `tsc` fails if one is left out. */
const VALUES: { [Name in keyof Rules]: Rules[Name][] } = {
  knock_limit: ["upcard", 10, 3, 0],
  ace_limit: [0, 1],
  scoring: ["debit", "difference"],
  set_aside: ["cards", "points"],
  knock_bonus: [25, 0, 11],
  gin_bonus: [25, 0, 12],
  undercut_bonus: [25, 0, 13],
  spades_double: [false, true],
  return_taken: [true, false],
  last_offer: [true, false],
  next_dealer: ["loser", "winner", "alternate"],
  target: [100, null, 150],
  deals: [20, null, 1],
  big_gin_bonus: [null, 0, 31],
  game_bonus: [0, 101],
  box_bonus: [0, 26],
  shutout_bonus: [0, 102],
  gin_boxes: [0, 1, 2],
  undercut_boxes: [0, 1, 3],
};

const USUAL = Object.fromEntries(Object.entries(VALUES).map(([name, [first]]) => [name, first]));

function texts(language: keyof typeof LANGUAGES, changes: Partial<Rules>) {
  const rules = { ...USUAL, ...changes } as Rules;
  const { aim, sections, inForce } = LANGUAGES[language].rulesPage;
  const parts = sections(rules).flatMap(({ title, paragraphs }) => [title, ...paragraphs]);
  return { dialog: [aim(rules), ...parts].join("\n"), summary: inForce(rules).join("\n") };
}

describe.each(["en", "hu"] as const)("in %s", (language) => {
  test.each(Object.entries(VALUES))("each value of %s changes the text", (name, values) => {
    for (const scoring of name === "set_aside" ? VALUES.scoring.slice(0, 1) : VALUES.scoring) {
      const all = values.map((value) => texts(language, { scoring, box_bonus: 7, [name]: value }));
      expect(new Set(all.map(({ dialog }) => dialog)).size).toBe(values.length);
      expect(new Set(all.map(({ summary }) => summary)).size).toBe(values.length);
      expect(JSON.stringify(all)).not.toMatch(/null|undefined|false/);
    }
  });

  test("a bonus that can never be earned is not mentioned", () => {
    const ginOnly = { knock_limit: 0, knock_bonus: 11, undercut_bonus: 13 };
    expect(texts(language, ginOnly).dialog).not.toMatch(/11|13/);
    expect(texts(language, { gin_boxes: 9, undercut_boxes: 9 })).toEqual(texts(language, {}));
    const endless = { target: null, deals: null, game_bonus: 101, box_bonus: 26 };
    expect(texts(language, endless).dialog).not.toMatch(/101|26/);
  });
});

test.each([
  ["en", /upcard's value|defender scores 25|sets? aside|minus|loser deals|römi/i],
  ["hu", /felső lap értéke|kopogó 25|külön te|mínusz|vesztes oszt/i],
] as const)("in %s, gin is told none of the rules that only römi has", (language, onlyInRomi) => {
  const gin = { knock_limit: 10, scoring: "difference", knock_bonus: 0 } as const;
  expect(texts(language, {}).dialog).toMatch(onlyInRomi);
  expect(texts(language, { ...gin, next_dealer: "alternate" }).dialog).not.toMatch(onlyInRomi);
});
