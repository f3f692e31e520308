import type { Words } from "../en";

export const start: Words["start"] = {
  play: "Játék",
  playMatch: "Jöhet egy mérkőzés",
  choices: "Ellenfél és szabályok",
  houseRules: "házi szabályok",
  length: (target, deals) =>
    [target && `${target}\u00a0pontig`, deals && `${deals}\u00a0játszma`]
      .filter(Boolean)
      .join(", ") || "vég nélkül",
  club: "Klub",
  friend: "Baráttal",
  practice: "Gyakorlás",
  below: "Mérkőzéseid és egyebek",
  waiting: "Rád várnak",
  moreWaiting: (n) => `Még ${n} mérkőzés vár rád`,
  goOn: "Folytasd a mérkőzést",
  late: "Lejárt az ideje",
  declined: "Nem kér visszavágót",
  newcomer: ["Most játszol először?", "Egy játszma alatt megtanulod."],
  noGuidedDeal: "Köszönöm, nem",

  friendTitle: "Játék baráttal",
  where: "Hol van a barátod?",
  ways: { link: "Linket küldök", here: "Ezen az eszközön" },
  aboutWays: {
    link: "Ki-ki a saját eszközén játszik, és nem kell egyszerre ráérnetek.",
    here: "Kézről kézre adjátok, közben pedig eltakarjuk a lapokat.",
  },
  turnOf: (name) => `${name} jön`,
  wonBy: (name) => `${name} nyert`,

  newPad: "Új eredménylap",
  retrying: "Az oldal magától újrapróbálja.",
};
