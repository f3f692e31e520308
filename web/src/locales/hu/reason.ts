import type { Explanation } from "../../net/wire";
import { chips, named, oneDecimal, percent } from "../phrases";

const unseen = (cards: string[]) => `${cards.length} nem látott lap${named(cards)}`;
const few = (cards: string[]) => (cards.length ? `csak ${cards.length}` : "egy sem");

function both({ better: { move }, other: { move: other } }: Explanation): string {
  const actions = [move.action, other.action];
  if (actions.includes("take"))
    return `a felvétel ({${move.card ?? other.card}}) és a ${actions.includes("pass") ? "passzolás" : "húzás"}`;
  if (move.action !== other.action) return "a kopogás és a kivárás";
  if (move.action === "knock") return "a két kopogás";
  return `{${move.card}} és {${other.card}} eldobása`;
}

function advice({ ground, better: { move }, other: { move: other } }: Explanation): string {
  const [card, rival] = [`{${move.card}}`, `{${other.card}}`];
  switch (move.action) {
    case "take":
      if (ground === "knock" || ground === "last_chance") return `${card} felvételével kopogj`;
      return other.action === "pass"
        ? `Ne passzolj, ${card} kell neked`
        : `Ne húzz, ${card} kell neked`;
    case "draw":
      return `Inkább húzz, ${rival} nem kell`;
    case "pass":
      return `Inkább passzolj, ${rival} nem kell`;
    case "discard":
      return other.action === "knock"
        ? `Még ne kopogj, csak menjen ${card}`
        : `Maradjon ${rival}, menjen ${card}`;
    case "knock":
      if (ground === "gin")
        return move.big_gin ? "Mondj nagy römit" : `Mondj römit ${card} eldobásával`;
      if (other.action !== "knock") return `Kopogj most ${card} eldobásával`;
      return card === rival
        ? "Teríts másképp a kopogáshoz"
        : `${rival} helyett ${card} eldobásával kopogj`;
  }
}

function deadwood({ better, other }: Explanation): string {
  if (better.move.action === "take")
    return `${better.figure} pontra mehetsz le, húzás után átlagosan ${oneDecimal(other.figure, "hu")} maradna`;
  if (other.move.action === "take")
    return `húzás után átlagosan ${oneDecimal(better.figure, "hu")} pontod marad, ha felveszed, akkor ${other.figure}`;
  return `${other.figure} helyett csak ${better.figure} pontod marad`;
}

function because(why: Explanation): string {
  const { better, other } = why;
  const [card, rival] = [`{${better.move.card}}`, `{${other.move.card}}`];
  const takes = better.move.action === "take";
  const otherWay = ["knock", "take"].includes(other.move.action)
    ? ""
    : `, másképp ${few(other.cards)}`;
  const [chance, risk] = [percent(better.figure, "hu"), percent(other.figure, "hu")];
  switch (why.ground) {
    case "match":
      return "ennél az állásnál így nagyobb az esélyed megnyerni a mérkőzést";
    case "gin":
      return "így minden lapod kombinációba kerül, és a römi nem bukhat meg";
    case "knock":
      return `a kopogás most ${chance} eséllyel nyer, a nem látott lapok közül pedig ${few(other.cards)} hozna römit a következő körben`;
    case "knock_at_once":
      return `vele biztosan kopoghatsz, húzva viszont a nem látott lapok közül ${few(other.cards)} engedné meg ezt`;
    case "last_chance":
      return "többet már nem húzol, így lehet, hogy most kopoghatsz utoljára";
    case "undercut":
      return `a kopogás ${risk} eséllyel megbukna`;
    case "lay_offs":
      return `a másik terítéshez ${unseen(other.cards)} rakható hozzá, ehhez ${few(better.cards)}`;
    case "gin_outs":
      return `a következő húzásnál ${unseen(better.cards)} hozna römit${otherWay}`;
    case "knock_outs":
      return `a következő húzásnál ${unseen(better.cards)} lenne elég a kopogáshoz${otherWay}`;
    case "meld":
      return takes
        ? `összeáll ${chips(better.cards)}, így ${deadwood(why)}`
        : `együtt marad ${chips(better.cards)}, így ${deadwood(why)}`;
    case "sure_meld":
      return `vele biztosan összeáll ${chips(better.cards)}, húzva viszont a nem látott lapok közül ${few(other.cards)} adna kombinációt`;
    case "outs":
      return takes
        ? `${unseen(better.cards)} adna vele kombinációt`
        : `így ${rival} mellé ${unseen(better.cards)} adna kombinációt, fordítva ${card} mellé ${few(other.cards)}`;
    case "extensions":
      return `bármelyik kombinációban marad, de ${rival} kombinációját ${unseen(better.cards)} bővítené, ${card} kombinációját ${few(other.cards)}`;
    case "no_meld":
      return `nem áll össze vele kombináció, húzva viszont ${unseen(better.cards)} is jó lenne`;
    case "safety":
      return other.cards.length
        ? `az ellenfélnél van ${chips(other.cards)}, ezért ${rival} ${risk} eséllyel jó neki, ${card} viszont ${chance} eséllyel`
        : `${rival} ${risk} eséllyel jó az ellenfélnek, ${card} viszont ${chance} eséllyel`;
    case "safe_card":
      return `${rival} az ellenfélnél ${other.figure} módon kerülhet kombinációba, ${card} viszont ${better.figure ? `csak ${better.figure} módon` : "sehogy"}`;
    case "deadwood":
      return deadwood(why);
    default:
      return "végigjátszva ez hoz többet, de nincs rá egyszerű magyarázat";
  }
}

export function reason(why: Explanation): string {
  if (why.ground === "only_move") return "Nincs más lehetőség.";
  if (why.ground === "close") return `Mindkettő jó: ${both(why)} nagyjából ugyanannyit ér.`;
  return `${advice(why)}${why.sure ? "" : ", bár az előny nem biztos"}: ${because(why)}.`;
}
