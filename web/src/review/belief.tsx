import { cardName, cardText } from "../cards/card";
import { DECK } from "../cards/deck";
import { t } from "../i18n";

interface BeliefProps {
  /** A card that is left out cannot be in the hand. */
  percentages: Record<string, number>;
  held: string[];
  title: string;
}

export function Belief({ percentages, held, title }: BeliefProps) {
  const words = t.value;
  return (
    <details class="panel belief">
      <summary>{title}</summary>
      <ul class="deck">
        {DECK.map((card) => {
          const percent = percentages[card];
          const isHeld = held.includes(card);
          return (
            <li
              key={card}
              class={`${percent === undefined ? "out" : ""} ${isHeld ? "held" : ""}`}
              style={{ "--share": (percent ?? 0) / 100 }}
              aria-hidden={percent === undefined}
            >
              <span class="sr-only">
                {cardName(card)}: {percent}%{isHeld && `, ${words.coach.reallyHeld}`}
              </span>
              <b aria-hidden="true">{cardText(card)}</b>
              <span aria-hidden="true">{percent}</span>
            </li>
          );
        })}
      </ul>
      <p class="small">{words.coach.aboutBelief}</p>
    </details>
  );
}
