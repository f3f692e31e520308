import type { Rules } from "../../net/wire";
import type { Words } from "../en";
import { board } from "./board";
import { coach } from "./coach";
import { daily, dailyProblems } from "./daily";
import { finish } from "./finish";
import { ginWord } from "./gin";
import { invitation } from "./invitation";
import { ownLevel } from "./level";
import { pad } from "./pad";
import { play } from "./play";
import { player } from "./player";
import { analysis, habits } from "./practice";
import { puzzleProblems, puzzles } from "./puzzles";
import { rulesPage } from "./rules";
import { standalone } from "./standalone";
import { start } from "./start";

function matchLength({ target, deals }: Rules): string {
  if (target && deals) return `${target} pontig, de legfeljebb ${deals} játszmáig.`;
  if (target) return `${target} pontig.`;
  return deals ? `${deals} játszmáig.` : "Amíg kedved tartja.";
}

// A name or a number never takes a suffix here, since the right one depends on how it sounds.
export const hu: Words = {
  tagline: "Kétszemélyes kártyajáték",
  rules: "Szabályok",
  settings: "Beállítások",
  menu: "Menü",
  close: "Bezárás",
  cancel: "Mégsem",
  home: "Kezdőlap",
  reload: "Újratöltés",
  or: "vagy",
  language: "Nyelv",
  languageName: "Magyar",
  theme: "Megjelenés",
  themes: { auto: "Automatikus", light: "Világos", dark: "Sötét" },
  fourColours: "Négyszínű kártya",
  sound: "Hangok",

  opponent: "Ellenfél",
  level: "Szint",
  bots: {
    easy: "Kezdő",
    medium: "Haladó",
    hard: "Erős",
    expert: "Mester",
    "expert:rollouts=0": "Gyors mester",
  },
  aboutBots: {
    easy: "Feledékeny, és ragaszkodik a nagy lapokhoz.",
    medium: "Jól játszik, de időnként hibázik.",
    hard: "A legtöbb dobást megjegyzi, ritkán hibázik.",
    expert: "Semmit sem felejt, és előre számol.",
  },
  aboutOwnBot: "Ezt a gépet a szerver gazdája ültette az asztalhoz.",
  preparing: "Egy pillanat…",
  bot: (name) => `${name} gép`,
  yourName: "A neved",
  defaultName: "Játékos",
  defaultGuest: "Vendég",
  variant: "Változat",
  presets: {
    romi: ["Gin römi", "A felső lap a határ, a vesztes mínuszpontot kap."],
    gin: ["Gin", "10 pontig lehet kopogni, a különbség a nyertesé."],
    oklahoma: ["Oklahoma", "A felső lap a határ, a pikk dupláz."],
    classic: ["Klasszikus", "Gin nagy römivel, a mérkőzés végén jutalmakkal."],
  },
  houseRules: "Házi szabályok",
  changed: (n) => `(${n} módosítás)`,
  resetRules: "Vissza a szokásos szabályokhoz",
  restoreRules: "Kérem vissza a módosításaimat",
  options: () => ({
    knock_limit: { label: "Kopogási határ", upcard: "A felső lap értéke", 0: "csak römi" },
    ace_limit: { label: "Ha a felső lap ász", 0: "Csak römi", 1: "1 a határ" },
    scoring: { label: "Pontozás", debit: "Mínuszpontok", difference: "Különbség" },
    set_aside: {
      label: "Mit tehet külön az ellenfél?",
      cards: "Egész lapokat",
      points: "Pontokat",
    },
    knock_bonus: { label: "Kopogásért" },
    gin_bonus: { label: "Römiért" },
    undercut_bonus: { label: "Buktatásért" },
    spades_double: { label: "Pikk felső lapnál dupla pont jár" },
    return_taken: { label: "A felvett lap rögtön eldobható" },
    last_offer: { label: "Az utolsó eldobott lap felvehető" },
    next_dealer: {
      label: "Ki oszt?",
      loser: "A vesztes",
      winner: "A nyertes",
      alternate: "Felváltva",
    },
    target: { label: "Hány pontig?", null: "nincs határ" },
    deals: { label: "Hány játszmáig?", null: "nincs határ" },
    big_gin_bonus: { label: "Nagy römiért: mind a 11 lap kombinációban", null: "nincs nagy römi" },
    game_bonus: { label: "Győzelemért" },
    box_bonus: { label: "Nyert játszmánként" },
    shutout_bonus: { label: "Veretlenségért" },
    gin_boxes: { label: "Ráadás játszmajutalom römiért (db)" },
    undercut_boxes: { label: "Ráadás játszmajutalom buktatásért (db)" },
  }),
  deal: "Osztás",
  invite: "Meghívó készítése",
  more: {
    lessons: ["Leckék", "Ökölszabályok, és hozzájuk feladványok."],
    learn: ["Tanulójátszma", "Még nem játszottál? Pár perc alatt megtanulod."],
    habits: ["Szint és típushibák", "Nézd meg, milyen szinten játszol, és hol szoktál hibázni!"],
    analyse: ["Álláselemzés", "Kérdezd meg az edzőt bármelyik állásról."],
    record: ["Jegyzőkönyv megnyitása", "Az edző kielemez egy elmentett mérkőzést."],
  },
  unfinished: "Folyamatban lévő mérkőzések",
  past: "Korábbi mérkőzések",
  openedRecords: "Megnyitott jegyzőkönyvek",
  showAll: (n) => `Az összes (${n})`,
  emptySeat: "A barátod",
  states: {
    waiting: "Nyitott meghívó",
    playing: "Folyamatban",
    yourTurn: "Te jössz",
    offered: "Visszavágót kér",
    offering: "Még nincs válasz",
    calledOff: "Lefújva",
    won: "Nyertél",
    lost: "Vesztettél",
  },
  forgetMatch: "Törlés a listámról",

  ...invitation,
  waitingFor: (name) => `${name} még nem áll készen`,
  youAreReady: "Készen állsz",
  cancelInvitation: "Meghívó visszavonása",
  connected: "itt van",
  away: "nincs itt",
  reconnectingToSend: "Újracsatlakozás… A lépésed megvan.",
  reconnecting: "Újracsatlakozás… Semmi sem vész el.",

  ...board,
  ...play,
  whyGin: (_, big) =>
    `Mind a ${big ? "tizenegy" : "tíz"} lap kombinációban van. Römi után nincs hozzárakás.`,
  why: (outcome, knocked, left) => {
    if (outcome === "knock") return `A kopogónak ${knocked} pontja maradt, a másiknak ${left}.`;
    if (knocked === left) return `Mindkét kézben ${left} pont maradt, ilyenkor a kopogó veszít.`;
    return `A kopogónak ${knocked} pontja maradt, a másiknak csak ${left}.`;
  },
  voidReasons: {
    stock_out: "Elfogyott a talon, ezért senki sem kap pontot.",
    no_draws: "Harminc körön át senki sem húzott, ezért senki sem kap pontot.",
  },
  layOffs: "Hozzárakott lapok:",
  reasons: {
    knock_bonus: "a kopogásért",
    gin: (_, big) => `a ${ginWord(big)}ért`,
    undercut_bonus: "a kopogás megbuktatásáért",
    debit: "mínuszpont a különálló lapokért",
    doubled: "duplázás a pikk felső lap miatt",
    difference: (more, less) => `a különbség: ${more} − ${less}`,
    pointsAside: "ebből lejönnek a kopogó pontjai",
    nothingAside: (limit) => `nincs mit külön tenni (legfeljebb ${limit} pont)`,
    cardsAside: (limit) => `külön téve (legfeljebb ${limit} pont):`,
  },
  nextDeal: "Következő játszma",
  seeResult: "Végeredmény",
  verdicts: {
    fair: "Tiszta osztás",
    daily: "Az aznapi lapok",
    failed: "Nem tiszta osztás!",
    restarted: "Kétszer keverve",
    replayed: "Kétszer játszva",
    elsewhere: "Máshol keverve",
    unchecked: "Itt nem ellenőrizhető",
  },
  verdictMeanings: {
    fair: "A böngésződ ellenőrizte: minden lap, amit láttál, olyan keverésből jött, amelyet senki sem befolyásolhatott.",
    daily: "Ez az eszköz ellenőrizte: minden lap, amit láttál, az aznapi pakliból jött.",
    failed:
      "A lapok nem egyeznek azzal a keveréssel, amelyet a szerver ígért. Ne bízz ebben az osztásban, se ebben a szerverben.",
    restarted:
      "A lapok egyeznek a keveréssel, de az újraindult, miután a te számod már ismert volt. Ez akkor fordul elő, ha valaki eszközt vált, vagy a szervert mentésből állítják vissza. Ha egyik sem történt, légy óvatos.",
    replayed:
      "A lapok egyeznek a keveréssel, de a játszma visszaugrott, pedig ebben a böngészőben nem kérted. Ez akkor fordul elő, ha másik eszközön vonsz vissza egy lépést, vagy a szervert mentésből állítják vissza. Ha egyik sem történt, légy óvatos.",
    elsewhere:
      "A lapok egyeznek a keveréssel, de a te számodat nem ez a böngésző adta. Ez akkor fordul elő, ha a mérkőzés másik eszközön vagy másik ablakban is nyitva van. Ha nem volt, légy óvatos.",
    unchecked:
      "Ez a böngésző nem őrzi a keverés adatait, ezért nem tudja ellenőrizni. Vagy másik eszközöd vett részt benne, vagy ennek a tárhelye megtelt vagy törlődött.",
  },
  howShuffleWorks:
    "Osztás előtt a szerver és minden játékos böngészője választ egy titkos véletlen számot, de csak az ujjlenyomatát mutatja meg. A pakli sorrendje ezekből együtt adódik, így senki sem rendezheti el. A játszma végén a szerver is felfedi a számát, a böngésződ pedig megismétli a keverést.",
  whatShuffleCannot:
    "Ez azt bizonyítja, hogy a pakli nem volt előre elrendezve. Azt nem akadályozza meg, hogy a szerver gazdája belenézzen a lapokba.",
  howDailyIsDealt:
    "A pakli sorrendje csak a dátumtól függ, ezért mindenki ugyanazokat a lapokat kapja. Nem titok: bárki kiszámolhatja.",
  serverSecret: "A szerver száma:",

  scoreSheet: "Eredménylap",
  dealColumn: "Játszma",
  dealNumber: (n) => `${n}. játszma`,
  total: "Összesen",
  outcome: ({ outcome, big_gin }) =>
    ({ gin: ginWord(big_gin), knock: "kopogás", undercut: "bukás", void: "érvénytelen" })[outcome],
  bonuses: {
    game_bonus: ["Győzelmi jutalom", () => "a megnyert mérkőzésért"],
    shutout_bonus: ["Veretlenségi jutalom", () => "a másik egyszer sem nyert"],
    extra_boxes: ["Ráadás játszmajutalom", (n, each) => `${n} ×\u00a0${each}`],
    box_bonus: ["Játszmajutalom", (n, each) => `${n} nyert játszma ×\u00a0${each}`],
  },
  finalScore: "Végeredmény",
  matchLength,
  youWon: "Megnyerted a mérkőzést!",
  theyWon: (name) => `${name} nyerte a mérkőzést`,
  concessions: {
    resignation: (name) => (name ? `${name} feladta.` : "Feladtad."),
    forfeit: (name) =>
      name ? `${name} hiba miatt nem tudott lépni.` : "Hiba miatt nem tudtál lépni.",
    timeout: (name) => (name ? `${name} három napig nem lépett.` : "Három napig nem léptél."),
    called_off: () => "Három napig nem volt lépés, így senki sem nyert.",
    practice: () => "A mérkőzés akkori állásáról játszottál. Az eredményeidbe nem számít bele.",
  },
  playedOut: "Végigjátszottátok a mérkőzést.",
  lastShowdown: "Az utolsó játszma lapjai",
  rematchOffered: "Visszavágót ajánlottál.",
  withdrawOffer: "Visszavonom",
  declineOffer: "Most nem",
  wantsRematch: (name) => `${name} visszavágót szeretne.`,
  fileReady: "Elkészült a fájl",
  saveFile: "Mentés vagy küldés",
  declinedOffer: (name) => `${name} most nem kér visszavágót.`,
  downloadRecord: "Jegyzőkönyv letöltése",
  botSeed: (seed) => `A gép kezdőértéke (seed): ${seed}`,
  resign: "Feladom",
  resignTitle: "Feladod a mérkőzést?",
  resignText: "Az ellenfeled nyer, a félbemaradt játszmáért nem jár pont.",
  playOn: "Játszom tovább",

  rateLimited: {
    tables: (minutes) =>
      `Erről a hálózatról most nem hozható létre több mérkőzés, eredménylap, klub vagy link. Próbáld újra ${minutes} perc múlva.`,
    reviews: (minutes) =>
      `Erről a hálózatról most nem kérhető több elemzés. Próbáld újra ${minutes} perc múlva.`,
  },
  problems: {
    ...dailyProblems,
    ...puzzleProblems,
    unknown: "Ez most nem sikerült. Próbáld újra.",
    offline: "A szerver nem válaszol. Fut még?",
    storage: "A szerver most nem éri el az adatbázisát. Próbáld újra.",
    busy: "A szerver most túl van terhelve. Próbáld újra egy kicsit később.",
    too_fast: "Ezt a tempót nem bírja a szerver. Várj néhány másodpercet.",
    seat_sockets:
      "Ez a mérkőzés túl sok böngészőablakban van megnyitva. Zárj be egy másikat, és itt folytathatod.",
    address_sockets:
      "Túl sok asztal van nyitva erről a hálózatról. Zárj be egyet, vagy várj egy kicsit.",
    table_full: "Ennél hosszabb mérkőzést a szerver nem enged. Add fel a menüben, és kezdj újat.",
    in_play: "Ezekkel a lapokkal épp egy barátod ellen játszol. Az edző a játszma után nézi meg.",
    engine_failed: "A gép nem tudta kiszámolni a lépését, talán kevés a memória. Újra megpróbálja.",
    review_not_stored:
      "Nem sikerült elmenteni az elemzést, talán megtelt a tárhely. Töltsd újra az oldalt.",
    review_failed: "Az edző nem tudta kielemezni ezt a játszmát. Töltsd újra az oldalt.",
    too_long:
      "Ez a mérkőzés túl hosszú az itteni elemzéshez. Töltsd le, és futtasd ezt: ginromi review",
    no_seat:
      "Nincs helyed ennél az asztalnál. Lehet, hogy másik eszközön folytattad, vagy törölték. Ha másik böngészőben csatlakoztál, nyisd meg itt a meghívódat.",
    seat_moved: "A helyed átkerült egy másik eszközre.",
    ticket_gone: "Ez a link nem működik. Nem maradt le a vége? Ha nem, kérj újat.",
    no_player: "Sütik nélkül ez nem megy. Engedélyezd őket, és töltsd újra az oldalt.",
    name_length: "A név legalább 1, legfeljebb 40 karakter lehet.",
    name_characters: "Láthatatlan vagy sérült karakter van a névben. Írd be újra.",
    target_out_of_reach:
      "Ezekkel a szabályokkal senki sem szerezhetne pontot. Adj pontot a römiért, vagy korlátozd a játszmák számát.",
    stale: "Egy másik eszközön épp most változott valami. Nézd meg, és próbáld újra.",
    file_too_large: "Ez a fájl túl nagy: egy jegyzőkönyv legfeljebb 256 kB lehet.",
    not_fetched: "A játéknak ezt a részét nem sikerült letölteni. Fut még a szerver?",
    cut_off_link: "Ennek a linknek lemaradt a vége. Másold ki az egészet, vagy kérd el újra.",
    malformed: "Valamelyik adat túl hosszú vagy sérült. Ha linket nyitottál meg, megvan az egész?",
    no_review: "Ehhez a linkhez nem tartozik elemzés. Nem maradt le a vége?",
    no_pad: "Ehhez a linkhez nem tartozik eredménylap. Nem maradt le a vége?",
    no_club:
      "Ehhez a linkhez nem tartozik klub. Ha megvan az egész, akkor visszavonták: kérj újat.",
    read_only: "Ezzel a linkkel ezt nem lehet.",
    club_changed: "Ezt épp most módosította valaki más. Nézd meg, és ha kell, próbáld újra.",
    club_worn_out: "Ezt a klubot már százezerszer módosították, többször nem lehet. Kezdj újat.",
    pad_worn_out: "Ezt az eredménylapot már ezerszer módosították, többször nem lehet. Kezdj újat.",
    who_finished: "Jelöld be, ki kopogott vagy mondott römit.",
    needs_cards:
      "Kopogás után lapokat lehet külön tenni, ezért az összeg nem elég. Írd be laponként.",
    eleven_cards: "A nagy römihez tizenegy lap kell. Add meg a hiányzót, vagy vedd ki a pipát.",
    written_elsewhere: "Az eredménylap közben másik eszközön módosult. Zárd be ezt, és nézd meg.",
    bad_option_value: "Az egyik szám hiányzik, vagy nem jó.",
  },
  finish,
  ownLevel,
  rulesPage,
  coach,
  daily,
  habits,
  puzzles,
  analysis,
  pad,
  player,
  standalone,
  start,
};
