import { t } from "../i18n";
import type { Grade, Judgement } from "../net/wire";

/** Names a grade, or a stroke of luck. The style sheet gives each a sign and a colour. */
export function GradeName({ grade }: { grade: Grade | "lucky" }) {
  return (
    <b class={`grade ${grade}`}>
      <i aria-hidden="true" />
      {t.value.coach.grades[grade]}
    </b>
  );
}

type Judged = Pick<Judgement, "grade" | "loss" | "only_for_the_match">;

/** Gives a decision's grade, and what it lost against the best move. */
export function Graded({ judged: { grade, loss, only_for_the_match } }: { judged: Judged }) {
  const words = t.value.coach;
  const points = Math.round(loss);
  return (
    <span class="graded">
      <GradeName grade={grade} />{" "}
      {only_for_the_match ? words.hurtsTheMatch : points > 0 && words.worse(points)}
    </span>
  );
}
