import { t } from "../i18n";
import type { Rules, Showdown } from "../net/wire";
import { Hands } from "../score/settlement";
import { leadOf } from "./figures";
import { nameIn, type Players } from "./players";
import { Title } from "./screen";

interface DealResultProps {
  players: Players;
  rules: Rules;
  ending: Showdown;
}

/** Says who won a deal and by how much, and lays both hands out. */
export function DealResult({ players, rules, ending }: DealResultProps) {
  const words = t.value.finish;
  const { winner, outcome, void_reason } = ending;
  const margin = winner === null ? 0 : leadOf(ending.points, winner);
  const won = winner !== null && (players.you ?? winner) === winner;
  return (
    <>
      <header class={`headline ${won ? "won" : ""}`}>
        {outcome !== "void" && <p class="how">{words.how[outcome](rules, ending.big_gin)}</p>}
        <Title text={winner === null ? words.voidDeal : words.winsDeal(nameIn(players, winner))}>
          {margin > 0 && <strong> {words.by(margin)}</strong>}
        </Title>
        {void_reason && <p>{t.value.voidReasons[void_reason]}</p>}
      </header>
      <Hands names={players.names} seat={players.seat} ending={ending} />
    </>
  );
}
