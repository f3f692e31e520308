/** Shows what a match has done for the player's level. */

import { botName, t } from "../i18n";
import { PlayButton } from "../play/button";
import { opponentOf } from "../saved/matches";
import { Medal, playsLike } from "./badge";
import { nextOpponent } from "./ranks";
import { type OwnLevel, useLevel } from "./use-level";

/** Gives the level after this table's match, once all of that is reviewed and counted. */
export function useLevelAfter(table: string): OwnLevel | null {
  const { value } = useLevel(table);
  const last = (value?.matches.length ?? 0) - 1;
  const match = value?.matches[last];
  return match?.table === table && match.end && !value?.unreviewed.includes(last) ? value : null;
}

/** Marks a step up, and offers the opponent to try next. It is empty after any other match. */
export function StepUp({ found }: { found: OwnLevel | null }) {
  const words = t.value.ownLevel;
  const match = found?.matches.at(-1);
  if (!(found?.step_up && found.now && match)) return null;
  const { level } = found.now;
  const opponent = opponentOf(match);
  const bot = nextOpponent(level, opponent?.bot ? opponent.name : "");
  return (
    <div class="step-up" data-level={level}>
      <Medal level={level} />
      <p role="alert">
        <strong>{words.stepUp}</strong> {playsLike(level)}
      </p>
      <PlayButton bot={bot} look="light" label={words.tryNext(botName(bot))} />
    </div>
  );
}
