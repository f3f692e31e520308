import type { Words } from "../en";

export const habits: Words["habits"] = {
  title: "Szint és típushibák",
  kinds: {
    missed_take: [
      "Otthagyod a jó lapot",
      "Mielőtt húzol, nézd meg, mit dobott az ellenfél! Ha kijön vele egy kombináció, vagy illik valamelyik meglévőhöz, vedd fel.",
    ],
    poor_take: [
      "Felveszed, ami nem kell",
      "Ha felveszed, nem húzhatsz, és azt is elárulod, mit gyűjtesz. Többnyire csak akkor éri meg, ha rögtön kijön vele egy kombináció.",
    ],
    risky_discard: [
      "Az ellenfél keze alá játszol",
      "Figyeld, mit vesz fel, és ne dobj hozzá illő lapot! Olyat dobj, amilyet ő is dobott.",
    ],
    poor_discard: [
      "Nem azt dobod, amit kellene",
      "Nézd meg, melyik lapodhoz mi jöhet még! Először az a nagy lap menjen, amelyikhez már alig van mit várni.",
    ],
    missed_knock: [
      "Túl sokáig vársz a kopogással",
      "Amíg vársz, az ellenfél lapja is javul. Ha kopoghatsz, és aligha buksz meg, ritkán érdemes kivárni.",
    ],
    early_knock: [
      "Elsieted a kopogást",
      "A játszma vége felé könnyen megbuksz, ha épp csak megvan a kopogás. Ha még sok jó lapra várhatsz, várj egy kicsit.",
    ],
  },
  noneYet: "Az edző még nem látott játszani",
  none: "Játssz végig egy mérkőzést, és itt megmutatja, min érdemes javítanod.",
  overall: (deals) => `Az edző ${deals} játszmádat nézte át`,
  tooFew: (deals) => `Játssz még! ${deals} játszma után már látszik, mit rontasz el újra meg újra.`,
  nothingStandsOut: "Nincs visszatérő hibád.",
  practise: (due) => (due ? `Gyakorolok (${due} feladat)` : "Gyakorlás"),
  reviewing: (matches) => `Az edzőnek még ${matches} mérkőzést kell átnéznie.`,
  keepOpen: "Olyankor dolgozik rajtuk, amikor nyitva van az alkalmazás, de nem játszol.",
  habit: "típushiba",
  cost: (mistakes, share) =>
    `${mistakes} ilyen hibád volt, ezeken ment el az elvesztegetett pontok ${Math.round(100 * share)} százaléka.`,
  trends: {
    improving: (earlier, later) =>
      `Javulsz: régebben játszmánként ${earlier} pontot buktál ezen, mostanában csak ${later} pontot.`,
    steady: () => "Nagyjából annyit buksz ezen, mint régebben.",
    worsening: (earlier, later) =>
      `Vigyázz: régebben játszmánként ${earlier} pontot buktál ezen, mostanában már ${later} pontot.`,
  },
  noTrend: (deals) => `${deals} játszma után az is kiderül, javulsz-e.`,
  lesson: (theme) => `Lecke: ${theme}`,
  examples: "A legdrágább esetek",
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
      "Jelöld ki, amit az ellenfél otthagyott: a felső lapot, vagy amit te dobtál.",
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
    `Az edző nem tud mindent, így a legjobb lépés értékében akár ${points} pontot is tévedhet.`,
  runnerUp: "A második legjobbal",
  ask: "Megkérdezem az edzőt",
  missingHand: "Először add meg a lapjaidat.",
  alreadyIn: (card, part) => `${card} már ${places[part]}.`,
  moveHere: "Tedd át ide",
  assumedTitle: "Ebből indult ki az edző",
  change: "Az állás módosítása",
};
