import { t } from "../i18n";
import { signed } from "../i18n/format";
import type { FinalReview } from "../review/final-review";
import { ErrorMessage } from "../ui/error-message";
import { splitLead } from "./figures";
import { nameIn, type Players } from "./players";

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
  // Two players on one device have no "you", so the figures are those of the winner.
  const seat = players.you ?? players.winner ?? players.seat;
  const split = overview && splitLead(overview.deals, seat);
  const scale = Math.max(LEAST_SCALE, ...PARTS.map((part) => Math.abs(split?.[part] ?? 0)));
  const leader = split && nameIn(players, split.lead > 0 ? seat : 1 - seat);
  const aided = overview?.deals.reduce((all, deal) => all + deal.aided.length, 0);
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
          {players.you === null && (
            <p class="small">{words.fromSideOf(nameIn(players, seat) ?? "")}</p>
          )}
          <ul>
            {PARTS.map((part) => {
              const points = split?.[part] ?? 0;
              const { label, even, ahead, behind } = words.parts[part];
              return (
                <li key={part} class={points < 0 ? "behind" : ""}>
                  <span>{points ? (points > 0 ? ahead : behind) : split ? even : label}</span>
                  <strong>{split && signed(points)}</strong>
                  <i style={{ "--share": Math.abs(points) / scale }} />
                </li>
              );
            })}
          </ul>
          <p class="small">
            {split
              ? words.together(leader, Math.abs(split.lead), overview.bonuses.length > 0)
              : reviewing}
          </p>
          <p class="small">{words.aboutBreaks}</p>
          {!!aided && <p class="small aided">{words.aided(aided)}</p>}
        </>
      )}
    </section>
  );
}
