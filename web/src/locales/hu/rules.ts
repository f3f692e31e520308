import type { Rules } from "../../net/wire";
import type { Words } from "../en";
import { rulesIn, type Wording } from "../outline";

function knockScore({ scoring, set_aside, knock_bonus }: Rules): string {
  const less = "Ha a kopogó különálló lapjai kevesebbet érnek, mint az ellenfeléi,";
  if (scoring === "difference") return `${less} a kopogó ${gets("a különbséget", knock_bonus)}.`;
  const debit =
    set_aside === "cards"
      ? "Az ellenfél külön tehet egész lapokat, legfeljebb annyi pontért, amennyi a kopogónak maradt. A többi mínuszpont."
      : "Az ellenfél a különbséget kapja mínuszpontként.";
  return `${less} a kopogó ${winsWith(knock_bonus)}. ${debit}`;
}

function gin({ scoring, gin_bonus }: Rules): string {
  const melded = "Aki mind a tíz lapját kombinációba rendezi, römit mond, és";
  return scoring === "difference"
    ? `${melded} ${gets("a vesztes különálló lapjainak értékét", gin_bonus)}. Römi után nincs hozzárakás.`
    : `${melded} ${winsWith(gin_bonus)}. Römi után nincs hozzárakás, és a vesztes minden különálló lapja mínuszpont.`;
}

function length({ target, deals }: Rules): string {
  const reached = `A mérkőzés addig tart, amíg valaki össze nem gyűjt ${target} pontot`;
  if (target && deals) return `${reached}, de legfeljebb ${deals} érvényes játszmáig.`;
  if (target) return `${reached}.`;
  return deals
    ? `A mérkőzés ${deals} érvényes játszmáig tart.`
    : "A mérkőzés addig tart, amíg kedvetek van hozzá.";
}

const gets = (points: string, bonus: number) =>
  `megkapja ${points}${bonus ? `, és hozzá még ${bonus} pontot` : ""}`;
const winsWith = (bonus: number) => (bonus ? `${bonus} pontot kap` : "nyer, de pontot nem kap");

const extraBoxes = (boxes: number, { box_bonus }: Rules) =>
  `ezen felül még ${boxes} játszmajutalom jár, vagyis ${boxes * box_bonus} pont`;

const wording = (rules: Rules): Wording => ({
  titles: {
    turn: "A játék menete",
    knock: "Kopogás",
    undercut: "Megbukott kopogás",
    gin: "Römi",
    big_gin: "Nagy römi",
    deal: "A játszma vége",
    match: "A mérkőzés",
  },
  sentences: {
    opening:
      "Mindenki tíz lapot kap, egyet pedig felütünk: ez a felső lap. Először az osztó ellenfele veheti fel, utána az osztó. Ha egyiküknek sem kell, az osztó ellenfele húz.",
    turn: "Ezután minden körben húzol a talonból, vagy felveszed a dobópakli legfelső lapját, majd eldobsz egy lapot.",
    takenCard: rules.return_taken
      ? "A dobópakliról felvett lapot rögtön vissza is lehet dobni."
      : "A dobópakliról felvett lapot nem lehet rögtön visszadobni.",
    limit:
      rules.knock_limit === "upcard"
        ? `A felső lap értéke a kopogási határ, egészen a játszma végéig. Ha a felső lap ász, ${rules.ace_limit ? `a határ ${rules.ace_limit} pont` : "csak römivel lehet nyerni"}.`
        : `A kopogási határ mindig ${rules.knock_limit} pont.`,
    knock:
      "Ha dobás után a különálló lapjaid nem érnek többet a határnál, kopoghatsz, és leterítheted a lapjaidat. Az ellenfél is leteríti a kombinációit, a tieidhez pedig hozzárakja, amit tud.",
    knockScore: knockScore(rules),
    undercut: `Ha hozzárakás után az ellenfél különálló lapjai nem érnek többet, mint a kopogóéi, az ellenfél nyer: ${gets("a különbséget", rules.undercut_bonus)}.`,
    ginOnly: "Kopogni nem lehet, a játszmát csak römivel lehet megnyerni.",
    gin: gin(rules),
    bigGin: `Ha dobás előtt mind a tizenegy lap kombinációban van, az nagy römi: dobás nélkül le lehet teríteni. Úgy számít, mint a römi, a jutalma pedig ${rules.gin_bonus && rules.gin_bonus !== rules.big_gin_bonus ? `${rules.gin_bonus} helyett ` : ""}${rules.big_gin_bonus} pont.`,
    doubled: `Ha a felső lap pikk, a játszmában minden pont duplán számít${rules.scoring === "debit" ? ", a mínuszpont is" : ""}.`,
    stockOut: "A talon utolsó két lapját nem lehet kihúzni.",
    lastOffer: rules.last_offer
      ? "Az utolsó húzás után eldobott lapot még fel lehet venni. Ha ezzel sem sikerül befejezni, a játszma érvénytelen."
      : "Ha az utolsó húzással sem sikerül befejezni, a játszma rögtön érvénytelen.",
    noDraws: "Akkor is érvénytelen, ha harminc körön át senki sem húz.",
    dealer: {
      loser: "A következő játszmában a vesztes oszt.",
      winner: "A következő játszmában a nyertes oszt.",
      alternate: "A játékosok felváltva osztanak.",
    }[rules.next_dealer],
    void: "Érvénytelen játszmáért senki sem kap pontot, és ugyanaz a játékos oszt újra.",
    length: length(rules),
    higherWins: "Az nyer, akinek több pontja van; egyenlőség esetén folytatódik a játék.",
    gameBonus: `A mérkőzés győztese ${rules.game_bonus} pont győzelmi jutalmat kap.`,
    boxBonus: `A végén mindkét játékos ${rules.box_bonus} pont játszmajutalmat kap minden megnyert játszmájáért.`,
    ginBoxes: `A römivel nyert játszmáért ${extraBoxes(rules.gin_boxes, rules)}.`,
    undercutBoxes: `A buktatással nyert játszmáért ${extraBoxes(rules.undercut_boxes, rules)}.`,
    shutoutBonus: `Aki veretlenül nyeri a mérkőzést, ${rules.shutout_bonus} pont veretlenségi jutalmat kap.`,
    bonusesLast:
      "Ilyen jutalom csak végigjátszott mérkőzésért jár, és azon nem változtat, hogy ki nyert.",
  },
});

export const rulesPage: Words["rulesPage"] = {
  ...rulesIn(wording),
  example: "Példa",
  players: ["Anna", "Bence"],
  aimTitle: "A játék célja",
  aim: ({ knock_limit }) =>
    knock_limit === 0
      ? "Rendezd kombinációkba mind a tíz lapodat, előbb, mint az ellenfeled. Ami kimarad, az különálló lap."
      : "Rendezd kombinációkba a tíz lapodat, és fejezd be a játszmát úgy, hogy a különálló lapjaid kevesebbet érjenek, mint az ellenfeledéi.",
  run: "Sorozat: legalább három egymást követő, azonos színű lap",
  set: "Három vagy négy azonos értékű lap",
  loose: "Különálló lapok: 1 + 8 + 10 = 19",
  values:
    "Az ász 1 pont, és sorozatban csak a kettes előtt állhat. A bubi, a dáma és a király 10 pont, a többi lap annyi, amennyi a száma.",
  controlsTitle: "Irányítás",
  pointer:
    "Húzáshoz koppints a talonra, felvételhez a dobópaklira. Dobáshoz válassz egy lapot, és nyomd meg az Eldobom gombot, vagy vidd a lapot a dobópaklira. A kezedben szabadon átrendezheted a lapokat.",
  keyboard:
    "Billentyűk: H – húzás, F – felvétel, P – passz, K – kopogás, T – tipp. A nyilakkal lépkedhetsz a lapokon; az Enter kijelöli a lapot, a második Enter eldobja. Shift + nyíl: a lap áthelyezése.",
  credit: "A kártyalapok Adrian Kennard közkinccsé tett rajzai.",
};
