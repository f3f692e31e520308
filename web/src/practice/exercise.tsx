/** Shows an exercise on the real board, takes a move, and then gives the verdict. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useCardAnimation } from "../board/animation";
import { Board } from "../board/board";
import { type Move, moveText } from "../board/move";
import { remove } from "../browser/storage";
import { t } from "../i18n";
import { api } from "../net/api";
import { codeOf } from "../net/request";
import type { Exercise, Solution } from "../net/wire";
import { refreshLists } from "../saved/lists";
import { learner } from "../saved/practice";
import { ErrorMessage } from "../ui/error-message";
import { useMutation } from "../ui/requests";
import { Rating, Screen, type ScreenProps } from "./screen";
import { Seen } from "./seen";
import { Verdict } from "./verdict";

export interface ExerciseProps extends Pick<ScreenProps, "title" | "back" | "badge"> {
  /** This button follows the verdict. */
  next: { label: string; onClick: () => void };
  /** This stands in the verdict, under the reason. */
  note?: ComponentChildren;
}

/** Give it a new `key` for each exercise. */
export function ExerciseScreen({ exercise, ...props }: ExerciseProps & { exercise: Exercise }) {
  const words = t.value;
  const { name, attempt, rules, seat, deal } = exercise;
  const [solution, setSolution] = useState<Solution | null>(exercise.solution);
  const { run, busy, error } = useMutation();
  const root = useRef<HTMLElement>(null);
  const table = `exercise.${name}`;
  useCardAnimation(root, true);
  useEffect(() => () => remove(`order.${table}`), []);
  const answer = (move: Move) =>
    run(async () => {
      const given = { ...(await learner()), exercise: name, attempt, move: moveText(move) };
      const solved = await api.answerExercise(given).catch(async (cause) => {
        // The device has been signed out. This gives it a new player, for the next try.
        if (codeOf(cause) === "no_player") await refreshLists();
        throw cause;
      });
      setSolution(solved);
    });
  const opponent = {
    name: words.opponent,
    bot: false,
    connected: true,
    seed: null,
    last_active: null,
  };
  const badge = props.badge ?? (
    <Rating exercise={exercise} rating={solution?.rating ?? exercise.rating} />
  );
  return (
    <Screen title={props.title} back={props.back} {...{ exercise, badge }}>
      <main ref={root} class={solution ? "solved" : ""} aria-busy={busy}>
        <Board
          {...{ table, rules, seat, opponent }}
          deal={solution ? { ...deal, pick_ups: [], choices: [] } : deal}
          solved={solution ?? undefined}
          onMove={answer}
        >
          <Seen exercise={exercise} />
          {solution && <Verdict {...{ exercise, solution }} next={props.next} note={props.note} />}
          <div class="pending" role="status">
            {busy && <p class="thinking">{words.coach.thinking}</p>}
            <ErrorMessage error={error} />
          </div>
        </Board>
      </main>
    </Screen>
  );
}
