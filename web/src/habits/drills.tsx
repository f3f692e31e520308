import { useEffect, useMemo, useState } from "preact/hooks";
import { preloadFaces } from "../cards/card";
import { t } from "../i18n";
import { formatWait } from "../i18n/format";
import { PageLayout } from "../layout/page-layout";
import { api } from "../net/api";
import { PlayButton } from "../play/button";
import { Empty, Failure } from "../play/next-step";
import { useQuery } from "../ui/requests";
import { Drill } from "./drill";
import { BackgroundProgress } from "./habits";
import { schedule } from "./schedule";
import { useHabits } from "./use-habits";

export function Drills() {
  const words = t.value.drills;
  const { value: found, error } = useHabits(false);
  const [round, setRound] = useState(0);
  // An answer changes the schedule, and the drill must stay until the player moves on.
  const { due, later } = useMemo(
    () => schedule(found?.mistakes.map(found.locate) ?? []),
    [found, round],
  );
  const [mistake] = due;
  const replay = useQuery(
    mistake ? () => api.replay(mistake.key, mistake.deal) : null,
    `${mistake?.key} ${mistake?.deal}`,
  );
  const shown = !replay.stale && replay.value;
  useEffect(preloadFaces, []);
  return (
    <PageLayout class="drills" title={words.title} back="/habits" match={shown || undefined}>
      <Failure error={error ?? replay.error} />
      {mistake && shown && (
        <Drill
          key={round}
          {...{ mistake }}
          replay={shown}
          left={due.length}
          onNext={() => setRound(round + 1)}
        />
      )}
      {found && !mistake && (
        <Empty icon={found.mistakes.length ? "check" : "target"}>
          <h2>
            {found.mistakes.length
              ? words.allDone
              : found.deals
                ? words.none
                : t.value.habits.noneYet}
          </h2>
          {later.length > 0 && (
            <p>{words.later(later.length, formatWait(Math.min(...later) - Date.now()))}</p>
          )}
          <BackgroundProgress />
          <PlayButton />
        </Empty>
      )}
    </PageLayout>
  );
}
