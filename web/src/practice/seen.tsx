import { Fragment } from "preact";
import { Chip } from "../cards/card";
import { t } from "../i18n";
import type { Exercise } from "../net/wire";

/** Lists every card that has been on the pile, by what the opponent did with it, the oldest first. */
export function Seen({ exercise }: { exercise: Exercise }) {
  const words = t.value.puzzles.seen;
  const rows = [
    [words.took, exercise.opponent_took],
    [words.discarded, exercise.opponent_discarded],
    [words.passed, exercise.opponent_passed],
  ] as const;
  return (
    <dl class="seen" aria-label={words.title}>
      {rows.map(([label, cards]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>
            {cards.length ? cards.map((card) => <Chip key={card} card={card} />) : words.nothing}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
