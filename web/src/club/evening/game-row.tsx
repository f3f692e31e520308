import { Link } from "../../browser/route";
import { clubWords } from "../../i18n/club";
import type { ClubGame, ClubView, EveningView } from "../../net/wire";
import { nameIn, totalText } from "../parts/format";
import { clubPath } from "../parts/route";

interface GameRowProps {
  token: string;
  club: ClubView;
  evening: EveningView;
  game: ClubGame;
  isLatest: boolean;
  /** This opens the result's form. A member who follows has none, and may look at the pad. */
  onOpen: (() => void) | null;
}

/** Draws one table of a round: its two players, and their totals. */
export function GameRow({ token, club, evening, game, isLatest, onOpen }: GameRowProps) {
  const words = clubWords.value;
  const { table, result, has_pad, entered, repeat } = game;
  const hasLeft = (id: number) => isLatest && !result && !evening.present.includes(id);
  const notes = [
    result?.winner === null && words.drawn,
    result && words.endingNotes[result.ending],
    has_pad && !entered && words.onPad,
    game.overrules_pad && words.padDiffers,
    repeat && words.repeat,
  ].filter(Boolean);
  const content = (
    <>
      <span class="table-number" role="img" aria-label={words.table(table)}>
        {table}
      </span>
      {game.members.map((id, seat) => (
        <span key={id} class={`side ${result?.winner === seat ? "won" : ""}`}>
          <span>
            <bdi>{nameIn(club, id)}</bdi> {hasLeft(id) && <i class="small">{words.hasLeft}</i>}
          </span>{" "}
          {result && <span class="total">{totalText(result, seat)}</span>}{" "}
        </span>
      ))}
      {notes.length > 0 && <span class="small notes">{notes.join(" · ")}</span>}
      {!result && onOpen && <span class="enter">{words.enter}</span>}
    </>
  );
  if (onOpen)
    return (
      <li>
        <button type="button" class="game" aria-haspopup="dialog" onClick={onOpen}>
          {content}
        </button>
      </li>
    );
  return (
    <li>
      {has_pad ? (
        <Link to={clubPath(token, "pad", evening.id, game.id)} class="game">
          {content}
        </Link>
      ) : (
        <div class="game">{content}</div>
      )}
    </li>
  );
}
