import type { Words } from "../en";

export const player: Words["player"] = {
  title: "Az eszközeid",
  about:
    "Nem kell regisztrálnod: a szerver egy sütiből tudja, melyik mérkőzés, eredménylap és klub a tiéd.",
  noCookies:
    "Ez a böngésző nem fogadja el a szerver sütijét, így a mérkőzéseid csak addig maradnak meg, amíg a böngésző megőrzi őket.",
  unnamedDevice: "Egy eszköz",
  thisDevice: "Ez az eszköz",
  lastUsed: (date) => `Utoljára: ${date}`,
  addDevice: "Másik eszköz hozzáadása",
  aboutLink:
    "Nyisd meg ezt a linket 15 percen belül a másik eszközödön. Csak egyszer használható. Másnak ne add oda, mert minden mérkőzésedet megnyitja.",
  deviceAdded: "Hozzáadtuk a másik eszközt. Most már mindkettőn megvan az összes mérkőzésed.",
  signOut: "Kijelentkeztetés",
  signOutText:
    "Arról az eszközről többé nem érhetők el a mérkőzéseid, és az eredménylapjaid és a klubjaid sem módosíthatók. Ezen minden megmarad. Aki eddig linkkel írt ezekre az eredménylapokra vagy ezekbe a klubokba, ezután csak követheti őket.",
  signOutThisText:
    "Ez az eszköz elfelejti a mérkőzéseidet, az eredménylapjaidat és a klubjaidat. A többi eszközödön megmaradnak. Aki eddig linkkel írt ezekre az eredménylapokra vagy ezekbe a klubokba, ezután csak követheti őket.",
  signedOut: "Ezt az eszközt kijelentkeztették, ezért elfelejtette a mérkőzéseit.",
  deleteAll: "Minden adatom törlése",
  deleteTitle: "Törlöd minden adatodat?",
  deleteText:
    "A gép elleni mérkőzéseid, az értékszámod, a saját eredménylapjaid, klubjaid és elemzéseid végleg törlődnek: minden eszközödről, és azoknál is, akiknek megvan a linkjük. A barátok elleni, folyamatban lévő mérkőzéseket ezzel feladod. A közös mérkőzések és a barátaid róluk kért elemzései náluk megmaradnak, a neveddel együtt.",
  delete: "Törlés",
  deleted: "Az adataidat töröltük.",

  linkTitle: "Eszköz hozzáadása",
  linkText: (matches) =>
    `A másik eszközön ${matches} mérkőzés van. Ha összekapcsolod őket, mindkettőn meglesznek azok is, és az itteniek is.`,
  linkWarning:
    "Csak akkor folytasd, ha ezt a linket te készítetted. Aki készítette, látni fogja a lapjaidat, és léphet helyetted.",
  link: "Összekapcsolás",
  alreadyLinked: "Ezt az eszközt már hozzáadtad.",

  loading: "A mérkőzéseid és az eredménylapjaid betöltése…",
  stale: {
    offline: "Nincs kapcsolat a szerverrel.",
    refused: "A szerver most nem tudja betölteni a mérkőzéseidet.",
    asOf: (when) => `Utolsó frissítés: ${when}.`,
    notLoaded: "Amint válaszol, megjelennek a listáid.",
  },
  unseen: "Amíg nem voltál itt",
  clubs: "A klubjaid",
  clubSize: (members, evenings) => `${members} tag, ${evenings} est`,
  copy: (number) => `${number}. betöltött másolat`,
  removeRow: (names) => `Törlés: ${names}`,
  removal: {
    match: "Törlöd ezt a mérkőzést?",
    pad: "Törlöd ezt az eredménylapot?",
    club: "Törlöd ezt a klubot?",
    clubDeleted: "A tagjai, az estjei és a szezonjai is elvesznek.",
    review: "Törlöd ezt az elemzést?",
    matchDeleted: "Végleg törlődik az elemzéseivel együtt, és az eredményeidbe sem számít bele.",
    friendKeeps: (name) =>
      `Többé nem tudod megnyitni, és visszavágót sem kezdhettek belőle. ${name} listáján megmarad.`,
    deleted: "Végleg törlődik.",
    deletedForAll: "Végleg törlődik, azoknál is, akiknek megvan a linkje.",
    reviewDeleted:
      "Végleg törlődik, és a linkje sem működik többé, hacsak más nem kért elemzést ugyanerről a mérkőzésről.",
    ownerKeeps: "Csak a te listádról tűnik el. Aki készítette, annál megmarad.",
    remove: "Törlés",
  },
  wasDeleted: {
    no_pad: "Ezt az eredménylapot törölték.",
    no_club: "Ezt a klubot törölték.",
    no_review: "Ezt az elemzést törölték.",
  },
  hasLeft: (name) => `${name} végleg kilépett, ezért nem lesz visszavágó.`,

  invitedElsewhere:
    "A meghívót csak az a böngésző tudja újra megmutatni, amelyikben készült. Ha már elküldted, továbbra is működik. Ha újat készítesz, a régi már nem lesz jó.",
  newInvitation: "Új link készítése",
  deadLinks: {
    used: "Ezt a linket már felhasználták. Kérj újat.",
    cancelled: "Ezt a linket visszavonták.",
    replaced: "Ezt a linket visszavonták, mert újabb készült. Kérd el azt.",
    expired: "Ez a link lejárt. Kérj újat.",
  },

  beforeDeal: {
    shuffling: "Keverjük a lapokat…",
    title: "Még nem osztottunk",
    why: (name) =>
      `Akkor osztunk, amikor ${name} legközelebb megnyitja a mérkőzést. Mindkettőtök böngészője részt vesz a keverésben, hogy senki se rendezhesse el a paklit.`,
    mayLeave: "Nem kell itt várnod. A kezdőlapon látni fogod, ha te jössz.",
    inList: {
      mine: "Nyisd meg a mérkőzést, és keverünk.",
      theirs: (name) => `Akkor osztunk, amikor ${name} megnyitja a mérkőzést.`,
    },
  },
  tooLate: {
    seat_taken: {
      title: "A barátod már csatlakozott",
      text: "A meghívót már nem lehetett visszavonni, így a mérkőzés elkezdődött. Ha nem szeretnél játszani, a menüben feladhatod.",
    },
    not_overdue: {
      title: "A mérkőzés folytatódik",
      text: "A barátod időközben lépett, vagy még van ideje lépni.",
    },
    offer_gone: {
      title: "Az ajánlat már nem él",
      text: "A visszavágót időközben elutasították, vagy visszavonták az ajánlatot.",
    },
  },

  lastActive: {
    minutes: (minutes) => `utoljára ${minutes} perce`,
    hours: (hours) => `utoljára ${hours} órája`,
    days: (days) => `utoljára ${days} napja`,
  },
  due: {
    mine: (when) => `Eddig kell lépned: ${when}`,
    theirs: (when) => `Eddig kell lépnie: ${when}`,
  },
  overdue: {
    mine: "Lejárt az időd, a barátod lezárhatja a mérkőzést",
    theirs: "Lejárt az ideje, lezárhatod a mérkőzést",
  },
  dueInList: (when) => `Határidő: ${when}`,
  overdueInList: {
    mine: (name) => `Lejárt az időd, ${name} győztesként lezárhatja a mérkőzést.`,
    theirs: (name) => `${name} nem lépett időben. Győztesként lezárhatod a mérkőzést.`,
  },
  lateMoves: "Lejárt határidők",
  deadlineTitle: "Három nap egy lépésre",
  aboutDeadline:
    "Ha valaki három napig nem lép, a másik győztesként lezárhatja a mérkőzést, vagy lefújhatja. Amíg nem teszi, lehet tovább játszani.",
  aboutClaim:
    "Ha győztesként zárod le, tiéd a mérkőzés. Ha lefújod, senki sem nyer. Egyiket sem lehet visszavonni.",
  claimOrCallOff: "Mérkőzés lezárása",
  claim: "Győztesként lezárom",
  callOff: "Lefújom",
  calledOff: "A mérkőzést lefújták",
  nextMatch: "Következő:",
};
