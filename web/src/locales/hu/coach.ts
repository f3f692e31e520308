import type { Advice, Played } from "../../net/wire";
import type { Words } from "../en";
import { chips, FEW_CARDS, lowerFirst, percent } from "../phrases";

function move({ action, card, melds, gin, big_gin }: Played): string {
  if (big_gin) return "Nagy römi";
  if (action === "draw" || action === "pass") return action === "draw" ? "Húzás" : "Passz";
  if (action !== "knock") return `{${card}} ${action === "take" ? "felvétele" : "eldobása"}`;
  const layout = melds ? ` (${melds.map(chips).join(" / ")})` : "";
  return `${gin ? "Römi" : "Kopogás"} {${card}} eldobásával${layout}`;
}

function why(advice: Advice): string {
  const { end, deadwood, outs, wanted, undercut, draws_left } = advice;
  const parts = advice.for_the_match ? ["Így a legnagyobb az esély a mérkőzés megnyerésére."] : [];
  if (!end) parts.push(`Most ${deadwood} pont van kézben.`);
  else if (advice.move.action === "take")
    parts.push(`Utána: ${lowerFirst(move(end))}. Így ${deadwood} pont marad.`);
  else parts.push(`${deadwood} pont marad.`);
  if (undercut !== null) {
    parts.push(
      deadwood ? `${percent(undercut, "hu")} az esélye, hogy megbukik.` : "Nem bukhat meg.",
    );
  } else if (!draws_left) parts.push("Húzni már nem lehet.");
  else if (outs.length)
    parts.push(
      outs.length > FEW_CARDS ? `${outs.length} jó lap jöhet.` : `Jól jönne: ${chips(outs)}.`,
    );
  if (wanted !== null)
    parts.push(`${percent(wanted, "hu")} az esélye, hogy az eldobott lap kell az ellenfélnek.`);
  return parts.join(" ");
}

const againstAverage = (luck: number) =>
  `${Math.abs(luck)} ponttal ${luck > 0 ? "jobb" : "rosszabb"} egy átlagos húzásnál`;

export const coach: Words["coach"] = {
  move,
  why,
  hint: "Tipp",
  thinking: "Az edző gondolkodik…",
  more: "Bővebben",
  compare: "Melyik lépés mit ér?",
  best: "legjobb",
  played: "ezt lépte",
  aboutWorth: (lead) =>
    `A szám azt mutatja, hány ponttal tér el a lépés a legjobbtól; a ± azt, hogy mennyit tévedhet az edző. A legjobb lépéssel a játszma várható eredménye ${lead} pont.`,
  aboutMatch:
    "Ahol plusz áll, az a lépés most több pontot hoz, de ritkábban nyeri meg a mérkőzést.",
  review: "Elemzés",
  reviewDeal: "A játszma elemzése",
  reviewMatch: "A mérkőzés elemzése",
  reviewing: "Készül az elemzés…",
  wholeMatch: "Teljes mérkőzés",
  whose: "Kinek a játékát nézzük?",
  deals: "Játszmák",
  givenUp: "félbemaradt",
  dealLine: (mine, theirs) => `${mine} hiba (az ellenfélnél ${theirs || "egy sem"})`,
  luckAndPlay: "Szerencse és tudás",
  lead: "Pontkülönbség",
  byCards: "A lapjárás hozta",
  byDecisions: "Hibákon ment el",
  aboutLuck: "A többi azon múlt, kinek jött be a megérzése.",
  decided: (deal) => `Ezen múlt a ${deal ? "játszma" : "mérkőzés"}`,
  nothingDecided: "Nem volt nagy fordulat",
  luckyWith: (drawn) => (drawn ? `{${drawn}} húzása` : "jobb lapokat kapott"),
  wasThrown: (taken) => `az ellenféltől jött {${taken}}`,
  gift: (luck) => `${luck} ponttal többet ért, mint amire számítani lehetett`,
  luckier: (luck, drawn) => (drawn ? againstAverage(luck) : `${luck} pont előny az osztásból`),
  better: (move) => `Jobb lett volna: ${lowerFirst(move)}`,
  where: (deal, move) => (deal ? `${deal}. játszma, ${move}. lépés` : `${move}. lépés`),
  course: "Így alakult a játszma",
  aboutChart: (name) =>
    `Ahol a görbe fent jár, ott ${name} áll jobban. A kérdőjelek az ő hibái, a karikák az ellenfeléi.`,
  stepThrough: "Végignézem a lépéseket",
  standsBetter: (name, lead) => (lead ? `${name} ${lead} ponttal áll jobban` : "Egyformán állnak"),
  previous: "Előző lépés",
  next: "Következő lépés",
  nextMistake: "Következő hiba",
  noMistakes: "Nem volt hiba",
  mistakeKey: "h",
  grades: {
    best: "Legjobb",
    good: "Jó",
    inaccuracy: "Pontatlan",
    mistake: "Hiba",
    blunder: "Baklövés",
    lucky: "Szerencse",
  },
  worse: (loss) => `${loss} ponttal többet ért volna a legjobb`,
  hurtsTheMatch: "ezen elmehet a mérkőzés",
  forced: "Nem volt más választás.",
  hinted: "(tipp után)",
  drew: (card, luck) =>
    `${card} jött, ${luck ? `ez ${againstAverage(luck)}` : "ez átlagos húzás"}.`,
  tryAgain: "Újrajátszom innen",
  openPosition: "Megnyitás az álláselemzőben",
  practice: "gyakorlás",
  practiceFrom: "A játszma előtt",
  practised: "Lejátszva",
  practiceResult: "Eredmény",
  practiceOver: "Vége a gyakorlásnak",
  backToReview: "Vissza az elemzéshez",
  lastMove: "Itt feladták a mérkőzést.",
  belief: (name) => `${name}: mi lehet nála?`,
  reallyHeld: "tényleg nála van",
  aboutBelief:
    "Hány százalék az esélye, hogy nála van a lap? Az edző csak abból következtet, amit az asztalnál látni lehetett. Ami tényleg nála volt, azt bekereteztük.",
  yourResults: "Az eredményeid",
  won: "Győzelem",
  lost: "Vereség",
};
