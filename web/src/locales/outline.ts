/** Decides which sentences of the rules hold, and their order, once for every language. */

import type { Examples, Rules } from "../net/wire";

/** The sentences of the rules that no option changes. A summary of the rules leaves them out. */
const COMMON = [
  "opening",
  "turn",
  "knock",
  "stockOut",
  "noDraws",
  "void",
  "higherWins",
  "bonusesLast",
] as const;

type Sentence =
  | (typeof COMMON)[number]
  | ("takenCard" | "limit" | "knockScore" | "undercut" | "ginOnly" | "gin" | "bigGin")
  | ("doubled" | "lastOffer" | "dealer" | "length" | "gameBonus" | "boxBonus" | "shutoutBonus")
  | ("ginBoxes" | "undercutBoxes");

type Section = "turn" | "deal" | "match" | keyof Examples;

/**
 * One language's text for every section and sentence of the rules. A sentence must be true under
 * all the rules for which `outline` picks it.
 */
export interface Wording {
  titles: Record<Section, string>;
  sentences: Record<Sentence, string>;
}

const when = (holds: unknown, ...sentences: Sentence[]) => (holds ? sentences : []);

function outline(rules: Rules): [Section, ...paragraphs: Sentence[][]][] {
  const knocks = rules.knock_limit !== 0;
  const ends = rules.target || rules.deals;
  const bonuses = [
    ...when(ends && rules.game_bonus, "gameBonus"),
    ...when(ends && rules.box_bonus, "boxBonus"),
    ...when(ends && rules.box_bonus && rules.gin_boxes, "ginBoxes"),
    ...when(ends && rules.box_bonus && knocks && rules.undercut_boxes, "undercutBoxes"),
    ...when(ends && rules.shutout_bonus, "shutoutBonus"),
  ];
  return [
    ["turn", ["opening"], ["turn", "takenCard"]],
    ["knock", when(knocks, "limit", "knock"), when(knocks, "knockScore")],
    ["undercut", when(knocks, "undercut")],
    ["gin", [...when(!knocks, "ginOnly"), "gin"]],
    ["big_gin", when(rules.big_gin_bonus !== null, "bigGin")],
    ["deal", when(rules.spades_double, "doubled"), ["stockOut", "lastOffer", "noDraws"]],
    [
      "match",
      ["dealer", "void"],
      ["length", ...when(ends, "higherWins")],
      [...bonuses, ...when(bonuses.length, "bonusesLast")],
    ],
  ];
}

/** Makes a language's rules text, in full and as a summary. */
export function rulesIn(wording: (rules: Rules) => Wording) {
  return {
    sections(rules: Rules) {
      const { titles, sentences } = wording(rules);
      const worded = outline(rules).map(([name, ...paragraphs]) => ({
        name,
        title: titles[name],
        paragraphs: paragraphs
          .map((paragraph) => paragraph.map((each) => sentences[each]).join(" "))
          .filter(Boolean),
      }));
      return worded.filter(({ paragraphs }) => paragraphs.length);
    },
    inForce(rules: Rules): string[] {
      const { sentences } = wording(rules);
      return outline(rules)
        .flatMap(([, ...paragraphs]) => paragraphs.flat())
        .filter((each) => !COMMON.some((common) => common === each))
        .map((each) => sentences[each]);
    },
  };
}
