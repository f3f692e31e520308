import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import { signed } from "../i18n/format";
import type { Advice, Rules } from "../net/wire";

interface AdviceProps {
  rules: Rules;
  choices: Advice[];
  played?: number;
  playedTag?: string;
}

/** Lists the moves that the coach weighed, each with its points against the best. */
export function AdviceList({ rules, choices, played, playedTag }: AdviceProps) {
  const words = t.value.coach;
  const best = choices[0]?.lead ?? 0;
  return (
    <>
      <ol class="advice-list">
        {choices.map((advice, place) => (
          <li key={JSON.stringify(advice.move)}>
            <strong>
              <RichText text={words.move(advice.move, rules)} />
            </strong>
            {place === played && <span class="tag">{playedTag ?? words.played}</span>}
            {place ? (
              <span class="lead">
                {signed(advice.lead - best)}
                {advice.error > 0 && <span class="small"> ± {Math.ceil(2 * advice.error)}</span>}
              </span>
            ) : (
              <span class="lead tag best">{words.best}</span>
            )}
            <p class="small">
              <RichText text={words.why(advice, rules)} />
            </p>
          </li>
        ))}
      </ol>
      <p class="small">
        {words.aboutWorth(signed(best))}
        {choices.some(({ lead }) => lead - best >= 0.5) && ` ${words.aboutMatch}`}
      </p>
    </>
  );
}
