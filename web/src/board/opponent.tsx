import { Chip, Face } from "../cards/card";
import { FACE_DOWN, HAND_SIZE } from "../cards/deck";
import { nameOf, t } from "../i18n";
import type { DealView, HistoryEntry, Seated } from "../net/wire";
import { useNow } from "../ui/clock";

const LONG_AWAY_MINUTES = 5;

/** Gives the moves of a seat's latest turn. */
export function lastTurn(history: HistoryEntry[], seat: number): HistoryEntry[] {
  const end = history.findLastIndex((each) => each.seat === seat) + 1;
  const start = history.slice(0, end).findLastIndex((each) => each.seat !== seat) + 1;
  return history.slice(start, end);
}

/** Says how long a friend has been away: in minutes, in hours, or from 48 hours on in days. */
function absence(milliseconds: number): string {
  const words = t.value.player.lastActive;
  const minutes = Math.floor(milliseconds / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < LONG_AWAY_MINUTES) return t.value.away;
  if (hours < 1) return words.minutes(minutes);
  return hours < 48 ? words.hours(hours) : words.days(Math.floor(hours / 24));
}

function Presence({ player }: { player: Seated }) {
  const now = useNow();
  // Only a friend on another device has a time of their last activity.
  if (player.last_active === null) return null;
  const away = now - 1000 * player.last_active;
  return (
    <span class={`presence ${player.connected ? "here" : ""}`}>
      {player.connected ? t.value.connected : absence(away)}
    </span>
  );
}

/** Shows whether the friend is connected, and what they are doing. */
export function FriendStatus({ player, note }: { player: Seated; note: string | null }) {
  if (player.last_active === null) return null;
  return (
    <p class="friend-status" role="status">
      <bdi>{note ?? player.name}</bdi> <Presence player={player} />
    </p>
  );
}

export function Opponent({ deal, seat, player }: { deal: DealView; seat: number; player: Seated }) {
  const words = t.value;
  const turn = lastTurn(deal.history, seat);
  // A card taken from the pile is no secret, so it shows until the discard.
  const eleventh =
    deal.turn === seat && deal.phase === "discard" ? (turn.at(-1)?.card ?? FACE_DOWN) : null;
  return (
    <section class={`opponent ${deal.turn === seat ? "to-move" : ""}`} aria-label={words.opponent}>
      <div class="backs" data-place="opponent" aria-hidden="true">
        {[...Array(HAND_SIZE).keys()].map((place) => (
          <span key={place} class="card">
            <Face card={FACE_DOWN} />
          </span>
        ))}
        {eleventh && (
          <span
            class="card"
            data-card={eleventh === FACE_DOWN ? "theirs" : eleventh}
            data-from="stock"
          >
            <Face card={eleventh} />
          </span>
        )}
      </div>
      <p class="who">
        <bdi>{nameOf(player)}</bdi>
        <Presence player={player} />
      </p>
      <LastTurn deal={deal} seat={seat} />
    </section>
  );
}

/** Says what a seat did in its latest turn, as far as both players saw it. */
export function LastTurn({ deal, seat }: { deal: DealView; seat: number }) {
  const words = t.value;
  const turn = lastTurn(deal.history, seat);
  return (
    <p class="last-move">
      {turn.map(({ action, card }) => (
        <span key={action}>
          {action === "knock" && !card ? words.laidAllDown : words.did[action]}{" "}
          {card && action !== "draw" && <Chip card={card} />}
        </span>
      ))}
      {!turn.length && <span>{deal.dealer === seat ? words.theyDealt : words.youDealt}</span>}
    </p>
  );
}
