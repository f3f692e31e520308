import type { Words } from "../en";
import { lowerFirst } from "../phrases";
import { GinWord } from "./gin";

export const finish: Words["finish"] = {
  how: {
    gin: (_, big) => `${GinWord(big)}!`,
    knock: () => "Kopogás",
    undercut: () => "Megbukott a kopogás!",
  },
  winsDeal: (name) => (name ? `${name} nyert` : "Te nyertél"),
  by: (margin) => `${margin} ponttal`,
  voidDeal: "A játszma érvénytelen",
  details: "Részletek",
  inDeals: (deals) => `${deals.join("., ")}. játszma`,
  playAgain: "Visszavágó",
  toRematch: "A visszavágóhoz",

  comeback: (you, behind) => `${behind} pontos hátrányból ${you ? "fordítottál" : "fordított"}.`,
  neverBehind: (you) => `Egyszer sem ${you ? "voltál" : "volt"} hátrányban.`,
  beforeBonuses: (totals) => `Jutalmak nélkül: ${totals.join(" : ")}`,
  dealCount: (deals) => `${deals} játszma`,
  chart: "Az állás az egyes játszmák után.",

  cardsOrPlay: "Lapjárás vagy tudás?",
  parts: {
    cards: {
      label: "Lapjárás",
      even: "Egyforma lapjárás",
      ahead: "Jobb lapjárás",
      behind: "Rosszabb lapjárás",
    },
    play: {
      label: "Játék",
      even: "Egyformán jó játék",
      ahead: "Jobb játék",
      behind: "Gyengébb játék",
    },
    rest: {
      label: "Fordulatok",
      even: "Kiegyenlített fordulatok",
      ahead: "Szerencsés fordulatok",
      behind: "Balszerencsés fordulatok",
    },
  },
  fromSideOf: (name) => `${name} szemszögéből:`,
  aboutBreaks:
    "Fordulat az, amit senki sem láthatott előre: például ha egy jó dobás épp kapóra jött a másiknak.",
  aided: (decisions) =>
    `${decisions} döntésnél volt tipp, figyelmeztetés vagy visszavonás. Itt csak a végleges lépések számítanak.`,
  together: (name, lead, bonuses) =>
    lead
      ? `${bonuses ? "Jutalmak nélkül" : "Összesen"} ${name ? `${name} szerzett` : "te szereztél"} ${lead} ponttal többet.`
      : "Összesen ugyanannyi pontot szereztetek.",
  highlights: {
    best: (name) => (name ? `${name} legjobb döntése` : "A legjobb döntésed"),
    costliest: (name) => (name ? `${name} legdrágább döntése` : "A legdrágább döntésed"),
  },
  noHighlight: {
    best: "Most nem volt olyan önálló lépés, amely egyértelműen többet ért a kézenfekvőnél.",
    costliest: "Nem volt ilyen: minden lépés a legjobb volt, vagy nagyjából ugyanolyan jó.",
  },
  obvious: (move) => `Kézenfekvő lett volna: ${lowerFirst(move)}`,
  beatsPlayingOn: "Ennyivel ért többet a kivárásnál",
  points: (signed) => `${signed} pont`,
};
