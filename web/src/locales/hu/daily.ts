import type { Words } from "../en";

export const daily: Words["daily"] = {
  title: "Napi játszma",
  today: "Mai játszma",
  firstWeekday: 1,
  fresh: "Egy pakli mindenkinek",
  underWay: "Elkezdted, folytasd!",
  done: (points) => `Megvan: ${points} pont`,
  finishYesterday: "Fejezd be a tegnapit!",
  calendar: "Naptár",
  streakOf: (days) => `Széria: ${days} nap`,
  inARow: () => "napos széria",
  best: "rekord",
  earlier: "Előző hónap",
  later: "Következő hónap",
  days: {
    counted: "megvan",
    late: "pótolva",
    missed: "kimaradt",
    open: "folyamatban",
    fresh: "új",
  },
  about:
    "Mindenki ugyanazokat a lapokat kapja, ugyanaz ellen a gép ellen. Egyszer próbálkozhatsz, tippek nélkül. A kimaradt napot pótolhatod, de a szériádba nem számít bele.",
  missedText: "Ezt a játszmát még pótolhatod, de a szériádba már nem számít bele.",
  play: "Lejátszom",

  outcomes: {
    ahead: "Túltettél a Mesteren!",
    level: "Akár a Mester!",
    behind: "A Mester jobban járt",
  },
  opponentMade: (points) => `ellenfél: ${points}`,
  expertPlaying: "A Mester is lejátssza…",
  yourPlay: "A döntéseid",
  gaveAway: (points) => (points ? `Hibákon ${points} pont ment el` : "Egy pont sem ment el"),
  tomorrow: "Holnap új játszma",
  todayWaits: "A mai még vár rád",
  late: "Utólag játszva, ezért nem számít.",
  secondTry: "Második próbálkozás, ezért nem számít.",
  watch: "Így játszott a Mester",
  showdown: "A leterített lapok",
  share: "Megosztás",
  me: "Én",
  yes: "igen",
  no: "nem",

  watchStart: "A Mester a te lapjaidat kapja.",
  watchEnd: "Így végzett a Mester.",
  expertDid: {
    take: (card) => `A Mester felvette: ${card}`,
    draw: (card) => `A Mester ezt húzta: ${card}`,
    pass: () => "A Mester passzolt",
    discard: (card) => `A Mester eldobta: ${card}`,
    knock: () => "A Mester kopogott",
  },
  move: "Lépés",
  resume: "Lejátszás",
  pause: "Szünet",
  again: "Még egyszer",
};

export const dailyProblems = {
  daily_too_early: "Ez a nap még nem jött el.",
  daily_moved: "Ezt a játszmát átvitted egy másik eszközre, ott folytathatod.",
  not_daily: "Ez nem napi játszma.",
  not_finished: "Előbb fejezd be a saját játszmádat.",
};
