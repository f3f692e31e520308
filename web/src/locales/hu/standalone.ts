import type { Words } from "../en";

export const standalone: Words["standalone"] = {
  stages: {
    downloading: "Letöltjük a játékot. Ezt csak egyszer kell kivárnod.",
    interrupted: "Megszakadt a kapcsolat. Amint helyreáll, folytatódik a letöltés.",
    outdated: "Közben megjelent egy újabb verzió. A letöltéséhez indítsd újra a játékot.",
    starting: "Indul a játék…",
    failed: "A játék leállt, vagy nem fut ebben a böngészőben. Amit elmentett, az megvan.",
  },
  storageLost:
    "A játék nem éri el a tárhelyét. Ez előfordul, ha sokáig a háttérben volt. Indítsd újra: amit elmentett, az megvan.",
  megabytes: (done, total) => `${done} / ${total} MB`,
  restart: "Újraindítás",
  updateReady: "Megérkezett az új verzió. A mérkőzéseid és az eredménylapjaid megmaradnak.",
  update: "Frissítés most",

  noFriend: "Linkkel ginromi-szerveren hívhatod meg a barátodat.",
  noMove: "Ha másik eszközön folytatnád, mentsd fájlba a mérkőzéseidet a kezdőlapon.",
  noFollow: "Másik telefonról csak ginromi-szerveren át lehet követni az állást.",
  unanswered:
    "Ez még nincs elmentve. Újra próbáljuk, de csak egyszer kerül a lapra. Ha sokáig tart, indítsd újra a játékot.",

  shuffledHere: "Helyben keverve",
  aboutShuffle: [
    "A lapokat a saját eszközöd keveri, a maga véletlen számaival. A gép csak azt látja, amit a helyén egy játékos is látna.",
    "Erre csak a program szava a biztosíték, más nem ellenőrizte. A mérkőzés végén letöltheted a jegyzőkönyvet, és számítógépen a „ginromi verify” megismétli a keveréseket és a gép lépéseit.",
  ],

  thisDevice: "Ezen az eszközön",
  offline: {
    downloading: "A játék még nem működik internet nélkül: most mentjük az eszközre.",
    ready: "A játék már internet nélkül is működik.",
    unavailable:
      "Itt internet kell a játékhoz. Anélkül csak https-címről működik, és ha a böngésző engedi az adatok tárolását.",
  },
  install: "Kiteszem a kezdőképernyőre",
  howToInstall:
    "Hogy kéznél legyen, add hozzá a kezdőképernyőhöz a böngésző Megosztás vagy ⋮ menüjében.",
  homeScreen: {
    readyHere: "Ebben a böngészőben a játék már internet nélkül is működik.",
    separate:
      "A kezdőképernyőre a játék külön példánya kerül. Az első indításához internet kell, és nem látja, amit itt játszottál.",
    exportFirst:
      "Mentsd a mérkőzéseidet, az eredménylapjaidat, a klubjaidat és az értékszámodat a Fájlok közé:",
    add: "A böngésző Megosztás menüjében add hozzá a játékot a Főképernyőhöz.",
    open: "Nyisd meg onnan, amíg van interneted, és várd meg, hogy kiírja: már internet nélkül is működik.",
    importThere: "Ott nyomd meg a Betöltés fájlból gombot, és válaszd ki a mentett fájlt.",
    title: "A játék a kezdőképernyődön",
    stayOnline: "Egyelőre kell az internet: ez a példány még menti a játékot.",
    bringMatches:
      "Játszottál már a böngészőben? Nyomd meg ott a kezdőlapon a Minden mentése fájlba gombot, a fájlt pedig töltsd be itt.",
  },
  kept: "A mérkőzéseid, az eredménylapjaid, a klubjaid és az értékszámod csak itt vannak meg.",
  keptForNow:
    "A mérkőzéseid, az eredménylapjaid, a klubjaid és az értékszámod csak itt vannak meg. A böngésző törölheti őket, ezért időnként mentsd őket fájlba.",
  credits: "Készítők és licencek",
  exportAll: "Minden mentése fájlba",
  importAll: "Betöltés fájlból",
  importing: "A fájl ellenőrzése…",
  imported: ({ matches, pads, clubs, answers }) =>
    matches + pads + clubs + answers
      ? `Betöltve: ${matches} mérkőzés${clubs ? `, ${clubs} klub` : ""} és ${pads} eredménylap.${answers ? ` Feladványokra adott válaszok: ${answers}.` : ""}`
      : "Ami a fájlban van, az már mind megvan ezen az eszközön.",

  problems: {
    storage:
      "A böngésző tárhelye nem válaszol, ezért ezt nem sikerült elmenteni. Próbáld újra, vagy indítsd újra a játékot.",
    storage_full:
      "Megtelt a tárhely, ezért ezt nem sikerült elmenteni. Minden korábbi megvan. Szabadíts fel helyet, és próbáld újra.",
    storage_forbidden:
      "Ez a böngésző nem engedi, hogy a játék adatot tároljon, így sem mérkőzést, sem eredménylapot nem tud vezetni. Engedélyezd a webhelynek az adattárolást, és töltsd újra az oldalt.",
    storage_newer:
      "A játék egy újabb verziója tárolt itt adatokat. A folytatáshoz frissítsd a játékot.",
    offline: "Ez most nem sikerült. Próbáld újra.",
    busy: "A játék még máson dolgozik. Próbáld újra egy kicsit később.",
    stale: "Egy másik böngészőablakban épp most változott valami. Nézd meg, és próbáld újra.",
    written_elsewhere:
      "Az eredménylap közben másik böngészőablakban módosult. Zárd be ezt, és nézd meg.",
    no_seat: "Ez a mérkőzés nincs meg ezen az eszközön.",
    no_review: "Ez az elemzés nincs meg ezen az eszközön.",
    no_pad: "Ez az eredménylap nincs meg ezen az eszközön.",
    table_full: "Ennél hosszabb már nem lehet a mérkőzés. Add fel a menüben, és kezdj újat.",
    other_tabs: "A játék egy másik böngészőablakban is nyitva van. Előbb zárd be azt.",
    import_foreign: "Ez a fájl nem a Gin römi mentése. Semmi sem változott.",
    import_damaged: "Ez a fájl sérült vagy hiányos. Semmi sem változott.",
    import_newer:
      "Ezt a fájlt újabb verzió készítette. Előbb frissítsd a játékot. Semmi sem változott.",
    import_too_large: "Ez a fájl nagyobb a megengedett 50 MB-nál. Semmi sem változott.",
  },
};
