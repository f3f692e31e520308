import type { lessons as english } from "../en/lessons";

export const lessons: typeof english = {
  rulesOfThumb: {
    take_a_meld: () => [
      "Vedd fel, ami kombinációt ad",
      "Ha így kevesebb különálló lapod marad, jobban jársz vele, mint a húzással.",
    ],
    leave_a_pair: (n) => [
      "Egy párért ne mondj le a húzásról",
      `Hagyd ott a legalább ${n.middle} pontos lapot, ha csak párod lenne vele, és kopogni sem tudnál. Ilyen {9D}, ha {9S} vagy {8D} van nálad.`,
    ],
    leave_a_low_card: (n) => [
      "Nem elég, hogy kicsi",
      `A legfeljebb ${n.low} pontos lapot is hagyd ott, ha nem jön ki vele kombináció, és kopogni sem tudsz vele.`,
    ],
    take_to_knock: () => [
      "Vedd fel, amivel kopoghatsz",
      "Akkor is, ha nem ad kombinációt: a kopogás többet ér a húzásnál.",
    ],
    leave_a_knock: () => [
      "Csak a kopogásért ne vegyél fel lapot",
      "Ha nem ad kombinációt, a kopogás keveset hoz. Hagyd ott.",
    ],
    keep_a_high_pair: (n) => [
      "Az élő pár többet ér a magányos lapnál",
      `Amíg több mint ${n.late_stock} lap van a talonban, tartsd meg a nagy párt (például {QH}{QS}), ha két lap is jöhet hozzá. Előbb a legnagyobb magányos lapodat dobd, ha legalább ${n.middle} pontos.`,
    ],
    keep_many_outs: (n) => [
      `Tartsd meg, amihez legalább ${n.many_outs} lap jöhet`,
      `{9C}{TC}{TD} közül a középsőhöz négy is jó. Akkor is tartsd meg, ha ez a legnagyobb lapod. Dobj helyette olyan, legalább ${n.middle} pontos lapot, amelyhez kevesebb jöhet.`,
    ],
    break_the_thin_pair: (n) => [
      "Azt a párt bontsd, amelyhez csak egy lap jó",
      `Ha a legalább ${n.middle} pontos lapjaid közt nincs magányos, {7S}{9S} előbb menjen, mint {TD}{JD}: a lyukas párhoz egy lap jó, a nyitotthoz kettő.`,
    ],
    keep_low_cards: (n) => [
      "Két kombináció mellé kis lapok kellenek",
      `Ha a határ legalább ${n.middle}, a legfeljebb ${n.low} pontos lapokkal fogsz kopogni. Inkább a legnagyobb különálló lapodat dobd, ha legalább ${n.high} pontos, akár párból is.`,
    ],
    keep_pairs_under_an_ace: (n) => [
      "Ha a felső lap ász, a kis lap nem ér semmit",
      `Csak a römi nyer. Dobd el a ${n.middle} pontnál kisebb magányos lapot, és tartsd meg a nagy párt, ha két lap is jöhet hozzá.`,
    ],
    avoid_taken_cards: (n) => [
      "Ne dobj a keze alá",
      `Ha {8C} kellett neki, maradjon nálad a többi nyolcas, {7C} és {9C}. Olyan magányos lapot dobj, amely nem illik hozzá, még ha ${n.price_of_safety} ponttal kisebb is.`,
    ],
    count_the_ways: (n) => [
      "Számold meg, hányféleképp lehet jó neki",
      `Ami nálad vagy a dobópakliban van, az nem lehet nála. A ${n.low} pontnál nagyobb magányos lapjaid közül azt dobd, amelyik legfeljebb egyféleképp lehet jó neki. Amelyik ${n.many_ways} vagy több kombinációba is beillene, azt tartsd meg.`,
    ],
    follow_the_pile: (n) => [
      "Olyat dobj, amilyen már kiment",
      `Ha már kevesebb mint ${n.early_stock} lap van a talonban, nézd meg a legalább ${n.middle} pontos magányos lapjaidat. Azt dobd előbb, amelyikből másik színben már van a dobópakliban.`,
    ],
    knock_early: (n) => [
      "Az elején kopogj",
      `Ha még legalább ${n.early_stock} lap van a talonban, és a legnagyobb különálló lapodat eldobva egy húzásból nem lehetne römid, kopogj azonnal.`,
    ],
    knock_near_gin: (n, rules) => [
      "Ne várj a römire",
      `Akkor is kopogj, ha ${n.many_outs} vagy több lappal is römid lenne. A kopogásért is jár ${rules.knock_bonus} pont.`,
    ],
    play_for_gin: (n, rules) => [
      `Ha ${n.many_outs} lap is römit hoz, várd ki`,
      `Ha legalább ennyi jó lap jöhet még, játssz tovább. ${rules.gin_bonus} pont jutalom csak a römiért jár.`,
    ],
    knock_late: (n) => [
      "Később is kopogj",
      `Ha már legfeljebb ${n.late_stock} lap van a talonban, kopogj akár ${n.middle} vagy több ponttal is, hiába jöhetne még a römi.`,
    ],
    play_on_late: (n) => [
      "A vége felé könnyű megbukni",
      `Ha legfeljebb ${n.late_stock} lap van a talonban, és legalább ${n.middle} pontod marad, játssz tovább, amíg van lap, amely römit hoz.`,
    ],
    throw_a_dead_card: () => [
      "Halott lapot dobj",
      "Halott az a lap, amely a lapjaid és a dobópakli alapján már semmire sem lehet jó neki. Ha nem kopoghatsz, és van ilyen különálló lapod, azt dobd, akármilyen kicsi.",
    ],
    throw_the_safest: () => [
      "Ha nincs halott lapod, dobd a legbiztosabbat",
      "Számold meg, melyik különálló lapod hányféleképp lehet jó neki, és a legkevésbé veszélyeset dobd. Amelyik kétszer annyi kombinációba illik, maradjon nálad.",
    ],
    hold_their_cards: () => [
      "Tartsd magadnál, amit gyűjt",
      "Amit felvett, annak se a szomszédját, se a párját ne dobd el. Olyan különálló lapot dobj, amely nem illik hozzá, még ha párt kell is bontanod.",
    ],
    play_on_at_the_end: (n) => [
      `${n.low} pontnál többel már ne kopogj`,
      "Ilyenkor neki is kevés pontja van, és az érvénytelen játszma jobb a bukásnál.",
    ],
    knock_for_the_match: (_, rules) => [
      `${(rules.target ?? 0) - rules.knock_bonus} ponttól kopogj`,
      `Már a kopogás jutalmával is megvan a ${rules.target} pont, nincs mire várnod.`,
    ],
    knock_for_a_few_points: (n, rules) => [
      `${(rules.target ?? 0) - n.few_points} ponttól egy kis kopogás is elég`,
      `Amíg több mint ${n.late_stock} lap van a talonban, kopogj, kivéve, ha legalább ${n.many_outs} lap römit hozna.`,
    ],
    knock_from_behind: (n, rules) => [
      "Ne félj a bukástól",
      `Ha neki már ${(rules.target ?? 0) - rules.undercut_bonus} pontja van, a bukással a mérkőzést is elveszíted. Csakhogy akkor is, ha ő kopog. Ha kevesebb mint ${n.early_stock} lap van a talonban, és még több mint ${n.few_points} pont kell neked, előzd meg: kopogj akár ${n.low} pontnál többel is, hiába jöhetne a römi.`,
    ],
    risk_no_undercut: (n, rules) => [
      `Ha neki ${(rules.target ?? 0) - rules.undercut_bonus} pontja van, a bukás a mérkőzésbe kerül`,
      `Ha kevesebb mint ${n.early_stock} lap van a talonban, és még jöhet a römi, ne kopogj ${n.low} pontnál többel. Kivétel, ha már csak legfeljebb ${n.few_points} pont kell a győzelemhez.`,
    ],
    ignore_minus_points: (n, rules) => [
      `Ha neki ${(rules.target ?? 0) - rules.knock_bonus} pontja van, a mínuszpont már mindegy`,
      `Bármelyik elvesztett játszma a mérkőzésbe kerül. Tartsd meg a nagy párt, ha két lap is jöhet hozzá, és a legnagyobb magányos lapodat dobd, ha ${n.low} pontnál többet ér.`,
    ],
  },
  questions: {
    take_or_draw: () =>
      "Ha felveszed a dobott lapot, nem húzhatsz, és azt is elárulod, mit gyűjtesz. Mikor éri meg?",
    what_to_keep: (n) =>
      `Van lap, amelyhez sok jó húzás jöhet, a magányoshoz viszont egy sem. Melyik maradjon, amíg nem kopoghatsz, és több mint ${n.last_stock} lap van a talonban?`,
    safe_discard: (n) =>
      `Bármelyik lapodra várhat az ellenfél. Melyiket dobd, amíg nem kopoghatsz, és több mint ${n.last_stock} lap van a talonban?`,
    knock_or_play_on: (n) =>
      `Kopoghatsz, és még több mint ${n.last_stock} lap van a talonban. Megéri? Ez a pontozáson múlik.`,
    end_of_stock: (n) =>
      `Egyetlen dobáson múlhat, hogy kap-e valaki pontot. Így játssz, ha már legfeljebb ${n.last_stock} lap van a talonban.`,
    match_score: () => "A cél közelében már nem a pontokért játszol, hanem a mérkőzésért.",
  },
  checked: (preset) => `Minden ökölszabályt ellenőriztünk a géppel, erre a változatra: ${preset}.`,
  houseRules: (preset) =>
    `Házi szabályokkal játszol, az ökölszabályokat viszont az alapváltozatra ellenőriztük: ${preset}.`,
  unchecked: (preset) =>
    `A tanácsok és az állások az alapváltozatra (${preset}) érvényesek. A te módosításaiddal nem ellenőriztük őket, ott más lehet a jó lépés.`,
  uncheckedPosition: "(Az alapszabályokkal. A tieiddel nem ellenőriztük.)",
  otherPuzzles: (preset) => `Az állások ebből a változatból valók: ${preset}.`,
  example: "Megoldott példa",
  puzzle: (at, of) => `${at}. feladvány, összesen ${of}`,
  exampleBadge: "Példa",
  ruleOfThumb: "Ökölszabály:",
  states: { new: "még hátravan", seen: "megnézted", right: "megoldottad", wrong: "nem sikerült" },
  steps: "A lecke állásai",
  howFar: (done, of) => `${done}/${of} feladvány`,
  begin: "Mutasd egy példán!",
  goOn: (at) => `Jöhet ${at === 1 || at === 5 ? "az" : "a"} ${at}. feladvány`,
  next: "Tovább",
  finish: "Kész",
  done: "Kész a lecke",
  score: (right, of) => `${of} feladványból ${right} sikerült.`,
  missedReturn: "Amit elvétettél, újra előjön a feladványok között.",
  nextLesson: (name) => `Következik: ${name}`,
  allDone: "Minden leckével végeztél.",
  morePuzzles: "További feladványok",
};
