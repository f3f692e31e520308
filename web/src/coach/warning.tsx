import { useRef, useState } from "preact/hooks";
import { type Move, moveText } from "../board/move";
import { settings } from "../browser/settings";
import { Chip } from "../cards/card";
import { t } from "../i18n";
import { api } from "../net/api";
import type { Seat } from "../saved/tokens";
import { Confirm } from "../ui/dialog";

interface Table {
  seat: Seat;
  /** This names the decision that the player faces. It is null where the coach may not help. */
  turn: string | null;
  position: number;
  play: (move: Move) => void;
}

/**
 * Has the coach look at each move before it is played, if the player wants that. It gives the
 * function that plays a move, and the dialog that asks about a blunder.
 */
export function useWarning(table: Table) {
  const words = t.value.blunder;
  const latest = useRef(table);
  latest.current = table;
  const [held, hold] = useState<{ turn: string; move: Move; blunder?: boolean } | null>(null);
  const current = held?.turn === table.turn ? held : null;

  const play = async (move: Move, confirmed = false) => {
    const { seat, turn, position } = table;
    if (!turn || confirmed || !settings.value.warnings) return table.play(move);
    if (current) return;
    hold({ turn, move });
    // The game must go on when the coach cannot answer.
    const answer = await api.warn(seat, { position, move: moveText(move) }).catch(() => null);
    if (latest.current.turn !== turn) return;
    hold(answer?.blunder ? { turn, move, blunder: true } : null);
    if (!answer?.blunder) latest.current.play(move);
  };

  const close = () => hold(null);
  const playAnyway = (move: Move) => {
    close();
    table.play(move);
  };
  const dialog = current?.blunder && (
    <Confirm
      title={words.title}
      text={words.text}
      risky={[words.anyway, () => playAnyway(current.move)]}
      safe={[words.again, close]}
      onClose={close}
    >
      <p>
        {words.yourMove} <strong>{t.value[current.move.action]}</strong>{" "}
        {current.move.card && <Chip card={current.move.card} />}
      </p>
    </Confirm>
  );
  return { play, dialog, checking: !!current && !current.blunder };
}
