import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import { decimal, signedDecimal } from "../i18n/format";
import type { Advice } from "../net/wire";

const SHOWN = 3;
/** A figure that may be this many points off says so. */
const WIDE_ERROR = 3;

/** Lists the best moves and the one that was played, with their values and reasons. */
export function AdviceList({ choices, played }: { choices: Advice[]; played?: number }) {
  const words = t.value.coach;
  return (
    <>
      <ol class="advice-list">
        {choices.map(
          (advice, place) =>
            (place < SHOWN || place === played) && (
              <li key={words.move(advice.move)}>
                <strong>
                  <RichText text={words.move(advice.move)} />
                </strong>
                {place === 0 && <span class="tag best">{words.best}</span>}
                {place === played && <span class="tag">{words.played}</span>}
                <span class="lead">{signedDecimal(advice.lead)}</span>
                <p>
                  <RichText text={words.why(advice)} />
                  {2 * advice.error >= WIDE_ERROR &&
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
