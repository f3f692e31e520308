import type { play as english } from "../en/play";

export const play: typeof english = {
  takeBack: "Visszavonás",
  pace: "A gép tempója",
  paces: { slow: "Lassú", normal: "Normál", fast: "Gyors", instant: "Azonnali" },
  warnOfBlunders: "Gép ellen szóljon, ha nagyot hibáznék",
  blunder: {
    title: "Biztos vagy benne?",
    text: "Az edző csak azt látja, amit te, és talált ennél sokkal jobb lépést.",
    yourMove: "A lépésed:",
    anyway: "Mégis ezt lépem",
    again: "Átgondolom",
  },
  handOver: {
    title: (name) => `${name} jön`,
    pass: "Add át a telefont, és ne less!",
    show: "Mutasd a lapjaimat",
  },
  whoResigns: "Ki adja fel?",
  whoResignsText: "A másik játékos nyer, a megkezdett játszma pedig nem számít.",
};
