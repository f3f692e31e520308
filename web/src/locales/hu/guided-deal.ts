import type { guidedDeal as english } from "../en/guided-deal";

export const guidedDeal: typeof english = {
  teacher: "Oktató",
  next: "Tovább",
  nextDeal: "Következő játszma",
  readFirst: "Előbb olvasd el, aztán: Tovább.",
  notNow: "Most mást lépj!",
  again: "Elölről",
  progress: "Itt tartasz",
  steps: {
    melds: () =>
      "Rendezd kombinációkba a lapjaidat! Ilyen a sorozat, például {4S}{5S}{6S}, és a 3–4 azonos értékű lap.",
    deadwood: (n) =>
      `Ami kimarad, az különálló lap: minél kevesebbet ér, annál jobb. Az ász ${n.ace} pont, a figura ${n.court}, a többi a száma szerint.`,
    limit: (n) =>
      `A felső lap {7H}, ezért most ${n.limit} a határ: akkor fejezheted be a játszmát, ha legfeljebb ${n.limit} pontod marad.`,
    take: () =>
      "Minden körben húzol vagy felveszel egy lapot, majd eldobsz egyet. {7H} lenne a harmadik hetesed: vedd fel!",
    discard: (n) =>
      `A határ marad ${n.limit}. Most dobnod kell: {KC} ${n.court} pont, és semmihez sem illik. Jelöld ki, és dobd el!`,
    wait: () => "Most az ellenfeled húz és dob.",
    draw: () => "{TH} nem ad ki kombinációt a lapjaiddal. Húzz inkább a talonból!",
    keepPairs: () =>
      "{JD}{QD} mellé csak egy lap kell a sorozathoz, tartsd meg őket. Ezt dobd el: {9H}",
    takeAgain: () => "Meg is jött! {TD} kiegészíti a sorozatodat. Vedd fel!",
    knock: (n) =>
      `{8C} nélkül ${n.mine} pontod marad, ez a határon belül van. Nyomd meg a Kopogás gombot!`,
    layOff: (n) =>
      `Az ellenfél leteríti a kombinációit, és a tieidhez is hozzárakhat: {KD} a sorozatodra kerül. ${n.theirs} pontja marad.`,
    score: (n) =>
      `${n.won} pontot kapsz. Ő legfeljebb ${n.mine} pontnyi lapot külön tehet: {4D}. A maradék ${n.debit} mínuszpont, így ${n.won + n.debit} a különbség.`,
    lateKnock: (n) =>
      `A kopogás meg is bukhat. Ez egy másik játszma vége: a határ ${n.limit}, {QC} nélkül ${n.mine} pontod marad. Kopogj, lássuk!`,
    undercut: (n) =>
      `Megbuktál! {TH} és {6C} a sorozataidra kerül, így neki ${n.theirs} pontja marad, neked ${n.mine}. Egyenlőségnél is ő nyerne.`,
    undercutScore: (n) =>
      `${n.bonus} pontot kap és a különbséget, összesen ${n.won} pontot. Minél később kopogsz, annál könnyebben jársz így.`,
    aceLimit: () =>
      "Még egy játszma. A felső lap ász, ilyenkor nem lehet kopogni. Csak a römi nyer: tíz lap kombinációban.",
    aceLow: () =>
      "Az ász mindig a legkisebb: {KS} után nem jöhet {AS}. De {AH}{2H}{3H} sorozat. Vedd fel!",
    aceDiscard: (n) =>
      `Az ász csak ${n.ace} pont, de ebben a játszmában ennyivel sem kopoghatsz. Ezt dobd el: {6D}`,
    lastDraw: () =>
      "Egyetlen lap kell, amely illik valamelyik kombinációdhoz. {QD} nem ilyen: húzz!",
    gin: () =>
      "{8S} a negyedik nyolcasod! {AS} nélkül mind a tíz lapod kombinációban van. Nyomd meg a Römi gombot!",
    ginScore: (n) =>
      `A römi sosem bukik, és hozzárakni sem lehet: {4H} is nála marad. Te ${n.won} pontot kapsz, ő mínusz ${n.debit} pontot: ${n.won + n.debit} a különbség.`,
    end: () =>
      "Ennyi az egész! Römivel bármelyik játszmát befejezheted, akármennyi a határ. Jöhet egy mérkőzés?",
  },
};
