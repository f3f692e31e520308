import { Link } from "../browser/route";
import { t } from "../i18n";
import { namesIn, seatsIn, stateText } from "../lists/describe";
import { Names } from "../lists/list";
import type { ListedMatch } from "../net/wire";
import { lateMove, opponentOf, waitingForPlayer } from "../saved/matches";
import { Totals } from "../score/totals";
import { Icon } from "../ui/icon";

/** More would push Play off a small phone's screen. */
const SHOWN = 2;

/** Shows the first matches that wait for the player. `onMore` leads to the lists of them all. */
export function Waiting({ onMore }: { onMore: () => void }) {
  const words = t.value.start;
  const waiting = waitingForPlayer();
  if (!waiting.length) return null;
  return (
    <section class="waiting" aria-label={words.waiting}>
      {waiting.slice(0, SHOWN).map((match) => (
        <WaitingMatch key={match.table} match={match} />
      ))}
      {waiting.length > SHOWN && (
        <button type="button" onClick={onMore}>
          {words.moreWaiting(waiting.length - SHOWN)}
          <Icon name="down" />
        </button>
      )}
    </section>
  );
}

/** Says in a few words what the match wants of the player. */
function reasonFor(match: ListedMatch): string {
  const words = t.value.start;
  if (opponentOf(match)?.bot) return words.goOn;
  if (lateMove(match) === "theirs") return words.late;
  return match.declined === 1 - match.seat && match.offer === null
    ? words.declined
    : stateText(match);
}

function WaitingMatch({ match }: { match: ListedMatch }) {
  return (
    <Link to={`/t/${match.table}`}>
      <Names names={namesIn(match)} />
      <span class="why">{reasonFor(match)}</span>
      <span class="score">
        <Totals score={match} seats={seatsIn(match)} />
      </span>
      <Icon name="forward" />
    </Link>
  );
}
