import { t } from "../i18n";
import { signed } from "../i18n/format";
import type { FinalReview } from "../review/final-review";
import { ErrorMessage } from "../ui/error-message";
import { splitLead } from "./figures";
import { nameIn, type Players, sideOf } from "./players";

const PARTS = ["cards", "play", "rest"] as const;
/** A bar is full at no fewer points than this, so that a close match looks close. */
const LEAST_SCALE = 30;

/**
 * Shows how much of the margin came from the cards, and how much from play. Until the review is
 * done, the same rows stand empty.
 */
export function CardsAndPlay({ players, review }: { players: Players; review: FinalReview }) {
  const words = t.value.finish;
  const { reviewing } = t.value.coach;
  const { overview, error } = review;
  const split = overview && splitLead(overview.deals, players.seat);
  const scale = Math.max(LEAST_SCALE, ...PARTS.map((part) => Math.abs(split?.[part] ?? 0)));
  const favoured = (points: number) => (points > 0 ? players.seat : 1 - players.seat);
  const name = (points: number) => nameIn(players, favoured(points));
  // Without a "you" for a minus to count against, each figure is a plus for the player named.
  const figure = (points: number) => signed(players.you === null ? Math.abs(points) : points);
  return (
    <section class="panel cards-and-play">
      <header>
        <h3>{words.cardsOrPlay}</h3>
        {!split && !error && <progress value={review.progress} aria-label={reviewing} />}
      </header>
      {error ? (
        <ErrorMessage error={error} />
      ) : (
        <>
          <ul>
            {PARTS.map((part) => {
              const points = split?.[part] ?? 0;
              const { label, even, favours } = words.parts[part];
              return (
                <li key={part} class={sideOf(players, favoured(points))}>
                  <span>{points ? favours(name(points)) : split ? even : label}</span>
                  <strong>{split && figure(points)}</strong>
                  <i style={{ "--share": Math.abs(points) / scale }} />
                </li>
              );
            })}
          </ul>
          <p class="small">
            {split
              ? words.together(name(split.lead), Math.abs(split.lead), overview.bonuses.length > 0)
              : reviewing}
          </p>
        </>
      )}
    </section>
  );
}
