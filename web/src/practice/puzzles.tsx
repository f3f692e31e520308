/** Sets the player one exercise after another. The address names it, so a reload returns to it. */

import { useEffect, useState } from "preact/hooks";
import { go, Link, route } from "../browser/route";
import { waitingMatches } from "../habits/background";
import { BackgroundProgress } from "../habits/habits";
import { t } from "../i18n";
import { formatWait } from "../i18n/format";
import { api } from "../net/api";
import type { NextExercise } from "../net/wire";
import { PlayButton } from "../play/button";
import { Empty, Failure } from "../play/next-step";
import { learnerWithRules } from "../play/practice";
import { presetName } from "../rules/picker";
import { useQuery } from "../ui/requests";
import { ExerciseScreen } from "./exercise";
import { Rating, Screen } from "./screen";

const REVIEWING_MS = 3000;
const IDLE_MS = 30_000;

/** With nothing to show, it asks again: a review may finish, and a missed exercise fall due. */
const refetch = ({ exercise }: NextExercise) =>
  exercise ? null : waitingMatches().length ? REVIEWING_MS : IDLE_MS;

/** With `onlyMistakes`, the puzzles are left out, and the player's own mistakes remain. */
export function Puzzles({ onlyMistakes }: { onlyMistakes: boolean }) {
  const words = t.value;
  const { path, fragment } = route.value;
  const [{ shown, round }, setAsked] = useState({ shown: fragment, round: 0 });
  const ask = (shown: string) => setAsked({ shown, round: round + 1 });
  const { value, error } = useQuery(
    async () => {
      const asked = { ...(await learnerWithRules()), only_mistakes: onlyMistakes, shown };
      return { ...(await api.nextExercise(asked)), round };
    },
    String(round),
    { refetch },
  );
  const name = value?.exercise?.name ?? "";
  useEffect(() => {
    if (value) go(name ? `${path}#${name}` : path, "replaceState");
  }, [value]);
  useEffect(() => {
    if (value && fragment !== name) ask(fragment);
  }, [fragment]);
  const screen = onlyMistakes
    ? { title: words.puzzles.mistakes, back: { to: "/habits", label: words.habits.title } }
    : { title: words.puzzles.title, back: { to: "/", label: words.home } };
  if (value?.exercise) {
    const next = { label: words.puzzles.next, onClick: () => ask("") };
    return <ExerciseScreen key={value.round} exercise={value.exercise} next={next} {...screen} />;
  }
  return (
    <Screen {...screen} badge={value && !onlyMistakes && <Rating rating={value.rating} />}>
      <main>
        {value ? <NothingLeft found={value} {...{ onlyMistakes }} /> : <Failure error={error} />}
      </main>
    </Screen>
  );
}

function NothingLeft({ found, onlyMistakes }: { found: NextExercise; onlyMistakes: boolean }) {
  const words = t.value.puzzles;
  const { preset, mistakes, returning, first_due } = found;
  const noMistakes = onlyMistakes && !mistakes;
  return (
    <Empty icon={noMistakes ? "target" : onlyMistakes ? "check" : "trophy"}>
      <h2>{noMistakes ? words.noMistakes : words.allDone}</h2>
      {!onlyMistakes && <p>{words.seenThemAll(presetName(preset))}</p>}
      {first_due !== null && <p>{words.later(returning, formatWait(1000 * first_due))}</p>}
      {(noMistakes || !onlyMistakes) && <p>{words.playForMore}</p>}
      <BackgroundProgress />
      {onlyMistakes && (
        <Link to="/puzzles" class="button primary">
          {words.solve}
        </Link>
      )}
      <PlayButton look={onlyMistakes ? "" : "primary"} />
    </Empty>
  );
}
