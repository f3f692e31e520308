import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import { decimal, signedDecimal } from "../i18n/format";
import type { Advice, Rules } from "../net/wire";

const SHOWN = 3;
/** A move's value is marked as uncertain if twice its standard error is at least this. */
const WIDE_ERROR = 3;

interface AdviceProps {
  rules: Rules;
  choices: Advice[];
  played?: number;
  playedTag?: string;
  /** Every figure shows its error, and not only a wide one. */
  withErrors?: boolean;
}

/** Lists the best moves and the one that was played, with their values and reasons. */
export function AdviceList({ rules, choices, played, playedTag, withErrors }: AdviceProps) {
  const words = t.value.coach;
  return (
    <>
      <ol class="advice-list">
        {choices.map(
          (advice, place) =>
            (place < SHOWN || place === played) && (
              <li key={JSON.stringify(advice.move)}>
                <strong>
                  <RichText text={words.move(advice.move, rules)} />
                </strong>
                {place === 0 && <span class="tag best">{words.best}</span>}
                {place === played && <span class="tag">{playedTag ?? words.played}</span>}
                <span class="lead">
                  {signedDecimal(advice.lead)}
                  {withErrors && place > 0 && (
                    <span class="small"> ± {decimal(2 * advice.error)}</span>
                  )}
                </span>
                <p>
                  <RichText text={words.why(advice, rules)} />
                  {!withErrors &&
                    2 * advice.error >= WIDE_ERROR &&
                    ` ${words.uncertain(decimal(2 * advice.error))}`}
                </p>
              </li>
            ),
        )}
      </ol>
      <p class="small">{words.aboutWorth}</p>
    </>
  );
}
