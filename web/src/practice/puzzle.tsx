import { api } from "../net/api";
import { Failure } from "../play/next-step";
import { learner } from "../saved/practice";
import { useQuery } from "../ui/requests";
import { type ExerciseProps, ExerciseScreen } from "./exercise";
import { Screen } from "./screen";

interface PuzzleProps extends ExerciseProps {
  preset: string;
  id: string;
  /** The puzzle is shown with its solution, as a worked example, and is never rated after that. */
  solved?: boolean;
}

/** Fills the screen with one given puzzle. Once answered, it shows its verdict until it is due. */
export function GivenPuzzle({ preset, id, solved, ...props }: PuzzleProps) {
  const exercise = `${preset}/${id}`;
  const ask = solved ? api.solvedExercise : api.exercise;
  const key = `${exercise} ${solved}`;
  const { value, error, stale } = useQuery(
    async () => ask({ ...(await learner()), exercise }),
    key,
  );
  if (value && !stale) return <ExerciseScreen key={key} exercise={value} {...props} />;
  return (
    <Screen title={props.title} back={props.back} badge={props.badge}>
      <main>{!stale && <Failure error={error} />}</main>
    </Screen>
  );
}
