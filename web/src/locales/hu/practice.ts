import type { Words } from "../en";
import { lowerFirst, span } from "../phrases";

export const habits: Words["habits"] = {
  title: "A szokásaid",
  kinds: {
    missed_take: [
      "Otthagyod a hasznos lapot",
      "Húzás előtt nézd meg, kiad-e kombinációt az eldobott lap, vagy kiváltana-e egy jóval nagyobbat.",
    ],
    poor_take: [
      "Felveszed, ami nem segít",
      "A felvétel egy húzásba kerül, és elárulja a lapjaidat. Többnyire csak akkor éri meg, ha rögtön kombinációt ad.",
    ],
    risky_discard: [
      "Az ellenfél kezére dobsz",
      "Figyeld, mit vesz fel! Ami azokhoz illik, az veszélyes; ami az ő dobásaihoz, az biztonságosabb.",
    ],
    poor_discard: [
      "Rossz laptól válsz meg",
      "Számold meg, melyik különálló lapodhoz hány élő lap illik. Először az a nagy lap menjen, amelyikhez kevés.",
    ],
    missed_knock: [
      "Túl sokat vársz a kopogással",
      "Amíg vársz, az ellenfél lapja is javul. A biztos kopogást általában nem érdemes kihagyni.",
    ],
    early_knock: [
      "Túl korán kopogsz",
      "A játszma vége felé a határhoz közeli kopogás gyakran megbukik. Ha sok az élő lapod, megérheti kivárni.",
    ],
  },
  none: "Játssz végig egy mérkőzést, és az edző magától kielemzi.",
  overall: (deals, loss) =>
    `${deals} játszma alapján játszmánként ${loss} pont megy el a döntéseiden`,
  tooFew: (deals) => `Ez még kevés: a szokásokhoz legalább ${deals} játszma kell.`,
  nothingStandsOut: "Nem látszik rossz szokás.",
  practise: (due) => (due ? `${due} hiba gyakorlása` : "Feladatok"),
  reviewing: (matches) => `Még ${matches} mérkőzés vár elemzésre.`,
  keepOpen: "Az elemzés akkor halad, amikor az alkalmazás nyitva van, és épp nem játszol.",
  cost: (loss, mistakes) => `Játszmánként ${loss} pont, ${mistakes} hiba`,
  notAHabit: "Ennyiből még nem nevezhető szokásnak.",
  trends: { improving: "Javul:", steady: "Nincs egyértelmű változás:", worsening: "Romlik:" },
  halves: (earlier, later) => `a korábbi játszmákban ${earlier}, azóta ${later}.`,
  noTrend: (deals) => `A változás ${deals} játszma után látszik.`,
  examples: "A legdrágább példáid",
};

export const drills: Words["drills"] = {
  title: "Feladatok",
  score: (mine, theirs) => `Te: ${mine}, ő: ${theirs}`,
  pile: "Dobópakli (az utolsó van felül):",
  taken: "Az ellenfél felvette:",
  pickedUp: (took, card) => `Ezt ${took ? "vetted fel" : "húztad"}: {${card}}`,
  ask: (offer, left) =>
    `${offer ? `Felvennéd ezt a lapot: {${offer}}?` : "Jelöld ki, melyik lapot dobnád el!"} Még ${left} feladat van.`,
  right: "Így van!",
  asGood: "Ez is jó: a különbség hibahatáron belül van.",
  wrong: "Nem ez az. Később újra előkerül.",
  inTheMatch: (move, loss) => `A mérkőzésen a lépésed (${lowerFirst(move)}) ${loss} pontba került.`,
  next: "Tovább",
  none: "Még nincs egyértelmű hibád, amit gyakorolhatnál.",
  allDone: "Egyelőre ennyi volt.",
  later: (drills, when) => `${drills} feladat később újra előkerül. Az első ${when} jön.`,
};

export const analysis: Words["analysis"] = {
  title: "Álláselemzés",
  parts: {
    hand: [
      "A lapjaid",
      "Jelöld ki a lapjaidat: 11 lapot, ha a dobás a kérdés, 10 lapot, ha a felvétel.",
    ],
    upcard: ["Felső lap", "Jelöld ki az osztás után felfordított lapot, akárhol van is most."],
    top: ["Utolsó dobás", "Jelöld ki a lapot, amelyet felvehetsz. Az első lépésnél hagyd üresen."],
    discards: ["Többi dobás", "Jelöld ki, amelyikre emlékszel, a legrégebbivel kezdve."],
    taken: ["Ő vette fel", "Jelöld ki, amit az ellenfél felvett, és még nála van."],
  },
  partsLabel: "Mit adsz meg?",
  elsewhere: "máshol már szerepel",
  orType: (part) => `${part}: be is gépelheted`,
  stock: "A talon lapjainak száma, az utolsó kettővel együtt",
  took: "A tizenegyedik lap",
  drew: "Húztam",
  tookCard: (card) => `Felvettem: ${card}`,
  compare: "Melyik lépéssel vesse össze?",
  compared: "ezt kérdezted",
  runnerUp: "A második legjobbal",
  forgotten: "Nem emlékszem",
  ask: "Megkérdezem az edzőt",
  missing: {
    hand: "Először add meg a lapjaidat.",
    upcard: "Add meg a felső lapot: azt, amelyet az osztás után felfordítottatok.",
  },
  assumedTitle: "Feltevések, amelyekkel a ± is számol",
  assumed: ({ opening, stock, discards, upcard_taken }) =>
    opening
      ? ["Ez az első lépés, és először te veheted fel a felső lapot."]
      : [
          ...(stock ? [`A talonban ${span(stock)} lap van.`] : []),
          ...(discards[1] ? [`${span(discards)} dobást az edző pótolt, főleg nagy lapokkal.`] : []),
          ...(upcard_taken ? ["A felső lapot az ellenfél felvette, és még nála van."] : []),
          "Hogy melyik lapot ki dobta, azt az edző a sorrendből találja ki.",
        ],
  change: "Az állás módosítása",
};
