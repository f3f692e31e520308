import type { Words } from "../en";
import { lowerFirst } from "../phrases";

export const puzzles: Words["puzzles"] = {
  title: "Feladványok",
  invitation: "Találd meg a legjobb lépést, és növeld az értékszámod!",
  mistakes: "A hibáid",
  themes: {
    take_or_draw: "Felvenni vagy húzni",
    what_to_keep: "Mit tarts meg",
    safe_discard: "Biztonságos dobás",
    knock_or_play_on: "Kopogni vagy várni",
    end_of_stock: "A talon vége",
    match_score: "A mérkőzés állása",
  },
  rating: "Értékszám",
  repeat: "Ismétlés",
  yourMistake: "Saját játszmádból",
  houseRules: "Házi szabály",
  target: (points) => `${points} pontig`,
  dealOf: (deal, deals) => `Játszma: ${deal}/${deals}`,
  seen: {
    title: "Mit kezdett eddig az ellenfél a dobott lapokkal",
    took: "Felvette",
    discarded: "Eldobta",
    passed: "Otthagyta",
    nothing: "–",
  },
  marks: { right: "jó lépés", wrong: "a te lépésed, ez nem jó" },
  right: "Ez az!",
  wrong: "Van jobb",
  youPlayed: ({ action, card }, best) => {
    if (action === "draw" || action === "pass")
      return action === "draw" ? "Húztál." : "Passzoltál.";
    if (action === "take") return `Felvetted: {${card}}.`;
    if (action === "discard")
      return best.action === "knock" ? "Továbbjátszottál." : `Ezt dobtad: {${card}}.`;
    return best.action === "knock" ? `{${card}} eldobásával kopogtál.` : "Kopogtál.";
  },
  answeredBefore: "Erre már válaszoltál, a korábbi válaszod számít.",
  solution: "A megoldás",
  best: (move) => `A legjobb: ${lowerFirst(move)}`,
  betterBy: (points) => `(${points} ponttal jobb)`,
  evenBetter: (move) => `A tiéd is jó. Az edzőé: ${lowerFirst(move)}`,
  difficulty: (difficulty) => `Becsült nehézség: ${difficulty}`,
  inTheMatch: (move) => `A mérkőzésen így döntöttél: ${lowerFirst(move)}`,
  returns: (when) => `${when} újra előjön`,
  toReview: "Az elemzéshez",
  next: "Tovább",
  noMistakes: "Még nincs mit gyakorolni: az edző nem talált hibát.",
  allDone: "Egyelőre ennyi volt.",
  seenThemAll: (rules) => `Végigmentél az összes feladványon (${rules}).`,
  later: (exercises, when) => `${exercises} állás később újra előjön, az első ${when}.`,
  playForMore: "Játssz végig egy mérkőzést, és a saját hibáid is előkerülnek itt.",
  solve: "Feladványok",
};

export const puzzleProblems = {
  no_exercise: "Ez az állás már nincs meg. Lehet, hogy törölted a mérkőzést.",
  log_full: "Elérted a tárolható válaszok számát, többet nem tudunk beszámítani.",
};
