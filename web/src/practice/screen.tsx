import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Link } from "../browser/route";
import { preloadFaces } from "../cards/card";
import { t } from "../i18n";
import { integer } from "../i18n/format";
import { useDialogs } from "../layout/dialogs";
import type { Exercise } from "../net/wire";
import { parseRules, presetName } from "../rules/picker";
import { Icon } from "../ui/icon";
import { useTitle } from "../ui/title";
import "./exercise.css";
import "./exercise-sizes.css";

/** Beside a target, the limit on deals is shown only once it is this near. */
const FEW_DEALS = 3;

export interface ScreenProps {
  title: string;
  back: { to: string; label: string };
  /** This stands at the header's end. An exercise has the player's rating there by default. */
  badge?: ComponentChildren;
  exercise?: Exercise;
  children: ComponentChildren;
}

/** Puts the match's score and its rules above an exercise, or the title where there is none. */
export function Screen({ title, back, badge, exercise, children }: ScreenProps) {
  const { dialog, open } = useDialogs(exercise);
  useEffect(preloadFaces, []);
  useTitle(title);
  return (
    <div class={`table-screen felt exercise ${exercise ? "" : "without"}`}>
      <header>
        <Link {...back} class="icon-button">
          <Icon name="back" />
        </Link>
        <h1>{title}</h1>
        {exercise && <Match exercise={exercise} onRules={() => open("rules")} />}
        {badge}
      </header>
      {children}
      {dialog}
    </div>
  );
}

function Match({ exercise, onRules }: { exercise: Exercise; onRules: () => void }) {
  const words = t.value;
  const { rules, rules_text, totals, seat, deal } = exercise;
  const { target, deals } = rules;
  const { preset, changes } = parseRules(rules_text);
  const houseRules = Object.keys(changes).some((each) => each !== "target" && each !== "deals");
  return (
    <>
      <dl class="standing">
        <dt>{words.you}</dt>
        <dd>{integer(totals[seat] ?? 0)}</dd>
        <dt>{words.opponent}</dt>
        <dd>{integer(totals[1 - seat] ?? 0)}</dd>
      </dl>
      <button type="button" class="under-rules" aria-haspopup="dialog" onClick={onRules}>
        <span class="sr-only">{words.rules}: </span>
        <b>{houseRules ? words.puzzles.houseRules : presetName(preset)}</b>{" "}
        {target && <span>{words.puzzles.target(target)} </span>}
        {deals && (!target || deals - deal.number < FEW_DEALS) && (
          <span>{words.puzzles.dealOf(deal.number, deals)}</span>
        )}
      </button>
    </>
  );
}

/** Shows the player's rating, or says why this exercise does not count for it. */
export function Rating({ exercise, rating }: { exercise?: Exercise; rating: number }) {
  const words = t.value.puzzles;
  if (exercise?.mistake_in) return <p class="badge own">{words.yourMistake}</p>;
  // An exercise that comes with its solution has just been answered, and perhaps for the first time.
  const repeat = exercise && exercise.attempt > (exercise.solution ? 1 : 0);
  return (
    <p class="badge">
      <span>{repeat ? words.repeat : words.rating}</span> <b>{integer(rating)}</b>
    </p>
  );
}
