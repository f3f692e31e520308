import type { Advice, Played } from "../../net/wire";
import type { Words } from "../en";
import { chips, FEW_DRAWS, lowerFirst, percent } from "../phrases";

function move({ action, card, melds, gin, big_gin }: Played): string {
  if (big_gin) return "Nagy römi";
  if (action === "draw" || action === "pass") return action === "draw" ? "Húzás" : "Passz";
  if (action !== "knock") return `{${card}} ${action === "take" ? "felvétele" : "eldobása"}`;
  const layout = melds ? ` (${melds.map(chips).join(" / ")})` : "";
  return `${gin ? "Römi" : "Kopogás"} {${card}} eldobásával${layout}`;
}

function why(advice: Advice): string {
  const { end, deadwood, outs, wanted, shown, undercut, draws_left } = advice;
  const parts = advice.for_the_match ? ["Így a legnagyobb az esély a mérkőzés megnyerésére."] : [];
  if (end && advice.move.action === "take") {
    parts.push(`Utána: ${lowerFirst(move(end))}.`);
  }
  if (undercut !== null) {
    const risk = `A különálló lapok értéke ${deadwood}, a bukás esélye ${percent(undercut, "hu")}.`;
    return [...parts, deadwood ? risk : "Ez römi, nem bukhat meg."].join(" ");
  }
  const live = outs.length ? `${outs.length} élő lap segíthet: ${chips(outs)}.` : "nincs élő lap.";
  if (!draws_left)
    parts.push("Nincs több húzás: ha most senki sem fejezi be, a játszma érvénytelen.");
  else parts.push(`A különálló lapok értéke ${deadwood}, és ${live}`);
  if (shown.length) parts.push(`Az ellenfél korábban felvette: ${chips(shown)}.`);
  if (wanted !== null)
    parts.push(`Az eldobott lap ${percent(wanted, "hu")} eséllyel jó az ellenfélnek.`);
  if (draws_left && draws_left <= FEW_DRAWS) parts.push(`Még ${draws_left} húzás van.`);
  return parts.join(" ");
}

export const coach: Words["coach"] = {
  move,
  why,
  hint: "Tipp",
  thinking: "Az edző gondolkodik…",
  best: "legjobb",
  played: "ezt lépte",
  aboutWorth:
    "A szám a játszma végére várható előny, abból számolva, amit a játékos tudhat. Élő lap az, amelyik még nem látszott, és kombinációba illene.",
  uncertain: (noise) => `A különbség a legjobbhoz képest ${noise} ponttal is eltérhet.`,
  review: "Elemzés",
  reviewDeal: "A játszma elemzése",
  reviewMatch: "A mérkőzés elemzése",
  reviewing: "Elemzés folyamatban…",
  wholeMatch: "Teljes mérkőzés",
  whose: "Kinek a játéka?",
  deals: "Játszmák",
  givenUp: "félbemaradt",
  dealLine: (mistakes, lost) => `${mistakes} hiba, ${lost} elvesztett pont`,
  luckAndPlay: "Szerencse és tudás",
  lead: "Pontkülönbség",
  byCards: "A lapjárás hozta",
  byDecisions: "Döntéseken ment el",
  mistakes: "Hibák",
  aboutLuck:
    "A lapjárásba az osztás és a húzások számítanak bele. A különbség többi része azon múlt, bejöttek-e a megérzések.",
  costliest: "A legdrágább lépések",
  nothingCostly: "Minden lépés egy pontnál kevesebbe került.",
  better: (move) => `Jobb lett volna: ${lowerFirst(move)}`,
  maybeBetter: (move) => `Talán jobb lett volna: ${lowerFirst(move)}`,
  where: (deal, move) => (deal ? `${deal}. játszma, ${move}. lépés` : `${move}. lépés`),
  expectedLead: (points) => `Várható előny, mindkét kezet látva: ${points}`,
  previous: "Előző lépés",
  next: "Következő lépés",
  nextMistake: "Következő hiba",
  noMistakes: "Nem volt hiba",
  mistakeKey: "h",
  grades: {
    forced: () => "Nem volt más lehetőség.",
    best: () => "Ez a legjobb lépés.",
    close: (loss, noise) => `Belefér: ${loss} ± ${noise} pontba kerül.`,
    unsure: (loss, noise) => `Nem dönthető el: ${loss} ± ${noise} pontba kerülhet.`,
    match: () => "Hiba: rontja az esélyt a mérkőzés megnyerésére.",
    mistake: (loss, noise) => `Hiba: ${loss} ± ${noise} pontba kerül.`,
  },
  hinted: "Tippet kért előtte.",
  drew: (card, luck) => `Húzott lap: ${card}. A húzás szerencséje: ${luck} pont.`,
  tryAgain: "Újrajátszom innen",
  openPosition: "Megnyitás az álláselemzőben",
  practice: "gyakorlás",
  practiceFrom: "A játszma előtt",
  practised: "Lejátszva",
  practiceOver: "Vége a gyakorlásnak",
  backToReview: "Vissza az elemzéshez",
  legend:
    "A piros pötty a kiválasztott játékos hibája, a karika az ellenfeléé. Piros keretben a hibásan választott lap áll, zöldben a legjobb.",
  lastMove: "E lépés után feladták a mérkőzést.",
  belief: (name) => `${name}: milyen lapjai lehetnek?`,
  reallyHeld: "tényleg nála van",
  aboutBelief:
    "Az edző becslése százalékban, abból, amit a soron lévő játékos láthatott. A bekeretezett lapok voltak tényleg nála.",
  yourResults: "Az eredményeid",
  won: "Győzelem",
  lost: "Vereség",
  trend:
    "Ennyi pontot vesztettél játszmánként az elemzett mérkőzéseken. A legújabb van a végén; a kevesebb a jobb.",
  noTrend: "Ha elkészül egy mérkőzés elemzése, itt követheted, hány pont megy el a döntéseiden.",
};

export const lesson: Words["lesson"] = {
  teacher: "Oktató",
  next: "Tovább",
  play: "Jöhet egy mérkőzés",
  readFirst: "Előbb olvasd el, aztán: Tovább.",
  notNow: "Most mást lépj!",
  steps: {
    melds:
      "Rendezd kombinációkba a lapjaidat! Ilyen a sorozat, például {4S}{5S}{6S}, és a 3–4 azonos értékű lap.",
    deadwood:
      "Ami kimarad, az különálló lap: minél kevesebbet ér, annál jobb. Az ász 1 pont, a figura 10, a többi a száma szerint.",
    limit:
      "A felső lap {7H}, ezért most 7 a határ: akkor fejezheted be a játszmát, ha legfeljebb 7 pontod marad.",
    take: "Minden körben húzol vagy felveszel egy lapot, majd eldobsz egyet. {7H} lenne a harmadik hetesed: vedd fel!",
    discard:
      "A határ marad 7. Most dobnod kell: {KC} 10 pont, és semmihez sem illik. Jelöld ki, és dobd el!",
    wait: "Most az ellenfeled húz és dob.",
    draw: "{TH} nem ad ki kombinációt a lapjaiddal. Húzz inkább a talonból!",
    keepPairs: "{JD}{QD} mellé csak egy lap kell a sorozathoz, tartsd meg őket. Ezt dobd el: {9H}",
    takeAgain: "Meg is jött! {TD} kiegészíti a sorozatodat. Vedd fel!",
    knock: "{8C} nélkül 5 pontod marad, ez a határon belül van. Nyomd meg a Kopogás gombot!",
    layOff:
      "Az ellenfél leteríti a kombinációit, és a tieidhez is hozzárakhat: {KD} a sorozatodra kerül. 14 pontja marad.",
    score:
      "Te 25 pontot kapsz. Ő legfeljebb 5 pontnyi lapot külön tehet, most ezt: {4D}. A maradék 10 a mínuszpontja.",
    dangers:
      "Ha neki is legfeljebb 5 pontja marad, megbuksz, és ő nyer. A römi, vagyis tíz lap kombinációban, sosem bukik.",
  },
};
