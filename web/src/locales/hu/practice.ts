import type { Words } from "../en";
import { lowerFirst } from "../phrases";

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

const places = {
  hand: "a kezedben van",
  upcard: "a felső lap",
  top: "a dobópakli tetején van",
  discards: "a dobások között van",
  taken: "az ellenfélnél van",
  passed: "ott van azok között, amik nem kellettek neki",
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
    passed: [
      "Nem kellett neki",
      "Jelöld ki, amit az ellenfél otthagyott: a felső lapot vagy a dobásaidat.",
    ],
  },
  partsLabel: "Mit adsz meg?",
  elsewhere: "máshol már szerepel",
  orType: (part) => `${part}: be is gépelheted`,
  fields: {
    stock: ["Hány lap van a talonban, az utolsó kettővel együtt?", "Nem emlékszem"],
    score: ["Hogy álltok? Elöl a te pontjaid", "például 95:90"],
    deals_played: ["Hány játszma ment le eddig?", "Nem emlékszem"],
  },
  took: "A tizenegyedik lap",
  drew: "Húztam",
  tookCard: (card) => `Felvettem: ${card}`,
  compare: "Melyik lépéssel vesse össze?",
  compared: "ezt kérdezted",
  leadError: (points: string) =>
    `Nem tudni mindent, így a legjobb lépés akár ${points} ponttal többet vagy kevesebbet is érhet.`,
  runnerUp: "A második legjobbal",
  ask: "Megkérdezem az edzőt",
  missingHand: "Először add meg a lapjaidat.",
  alreadyIn: (card, part) => `${card} már ${places[part]}.`,
  moveHere: "Tedd át ide",
  assumedTitle: "Ebből indult ki az edző",
  change: "Az állás módosítása",
};
