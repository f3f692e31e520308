import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Link } from "../browser/route";
import { RichText } from "../cards/rich-text";
import { Reason } from "../coach/reason";
import { t } from "../i18n";
import { formatWait, integer, signed } from "../i18n/format";
import type { Exercise, Solution } from "../net/wire";
import { reviewPath } from "../review/route";
import { ContinueButton } from "../ui/continue-button";
import { Icon } from "../ui/icon";

interface VerdictProps {
  exercise: Exercise;
  solution: Solution;
  next: { label: string; onClick: () => void };
  note?: ComponentChildren;
}

/** Says whether the answer was right, which move is, and why. */
export function Verdict({ exercise, solution, next, note }: VerdictProps) {
  const { puzzles: words, coach } = t.value;
  const { right, move, best, rating_change, theme, difficulty, in_the_match, due } = solution;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest("section")?.scrollIntoView({ block: "nearest" });
  }, []);
  const [bestText, ownText] = [best, move ?? best].map((each) => coach.move(each, exercise.rules));
  const lost = right ? 0 : Math.round(solution.loss);
  const title = !move ? words.solution : right ? words.right : words.wrong;
  const details = [
    theme && words.themes[theme],
    difficulty !== null && words.difficulty(integer(difficulty)),
    in_the_match && words.inTheMatch(coach.move(in_the_match, exercise.rules)),
    move && due && words.returns(formatWait(1000 * due)),
  ];
  return (
    <section class={`solution ${right ? "right" : "wrong"}`}>
      {/* Next stands well above the board's buttons, so that a second tap on it answers nothing. */}
      <header>
        <h2 ref={heading} tabIndex={-1}>
          <Icon name={!move ? "bulb" : right ? "check" : "close"} />
          {title}{" "}
          {rating_change !== null && (
            <span class="change">
              <span class="sr-only">{words.rating}: </span>
              {signed(rating_change)}
            </span>
          )}
        </h2>
        <ContinueButton {...next} />
      </header>
      {solution.answered_before && <p class="answered-before">{words.answeredBefore}</p>}
      <p class="best-move">
        {move && !right && (
          <span class="own-move">
            <Icon name="close" />
            <RichText text={words.youPlayed(move, best)} />{" "}
          </span>
        )}
        <RichText
          text={(right && ownText !== bestText ? words.evenBetter : words.best)(bestText ?? "")}
        />
        {lost > 0 && <span class="small"> {words.betterBy(lost)}</span>}
      </p>
      <Reason why={solution.why} />
      {note}
      <p class="small">
        <RichText text={details.filter(Boolean).join(" · ")} />
        {exercise.mistake_in && (
          <>
            {" · "}
            <Link to={reviewPath(exercise.mistake_in)}>{words.toReview}</Link>
          </>
        )}
      </p>
    </section>
  );
}
