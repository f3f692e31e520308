import { useEffect, useState } from "preact/hooks";
import { Link } from "../../browser/route";
import { RichText } from "../../cards/rich-text";
import { Frame, Stage } from "../../guided-deal/stage";
import { t } from "../../i18n";
import { api } from "../../net/api";
import type { DealView, Snapshot } from "../../net/wire";
import { Failure } from "../../play/next-step";
import { seatAt } from "../../saved/tokens";
import { Icon, IconButton } from "../../ui/icon";
import { useQuery } from "../../ui/requests";

const FIRST_LOOK_MS = 2500;
const MOVE_MS = 1400;
const OPPONENT_MS = 700;

/** Plays what `expert` did with the cards of the player's daily deal at this table. */
export function WatchExpert({ table }: { table: string }) {
  const words = t.value;
  const { value, error } = useQuery(() => api.expertDeal(seatAt(table)), table);
  const frames = value?.frames ?? [];
  const { at, ...player } = usePlayback(frames);
  const snapshot = frames[at];
  return (
    <Stage
      class="watching"
      title={words.daily.watch}
      back={{ to: `/t/${table}`, label: words.backToTable }}
      commentary={
        snapshot?.deal ? (
          <RichText text={commentOn(snapshot.deal)} />
        ) : error ? (
          words.daily.watch
        ) : (
          words.daily.expertPlaying
        )
      }
    >
      {snapshot?.deal ? (
        <>
          <Frame snapshot={forOnlooker(snapshot, snapshot.deal)} onMove={() => {}} />
          <Controls at={at} {...player} />
        </>
      ) : (
        <main>
          <Failure error={error}>
            <Link to="/daily" class="button primary">
              {words.daily.calendar}
            </Link>
          </Failure>
        </main>
      )}
    </Stage>
  );
}

/** An onlooker has no moves. And as on a shared device, both seats go by name and none is "You". */
const forOnlooker = (snapshot: Snapshot, deal: DealView): Snapshot => ({
  ...snapshot,
  one_device: true,
  deal: { ...deal, pick_ups: [], choices: [] },
});

/** Tells the expert's latest move. The board itself tells the opponent's. */
function commentOn({ history, showdown }: DealView): string {
  const words = t.value.daily;
  if (showdown) return words.watchEnd;
  const move = history.findLast(({ seat }) => seat === 0);
  return move ? words.expertDid[move.action](`{${move.card}}`) : words.watchStart;
}

function usePlayback(frames: Snapshot[]) {
  const [at, setAt] = useState(0);
  const [paused, setPaused] = useState(false);
  const last = frames.length - 1;
  const playing = !paused && at < last;
  useEffect(() => {
    if (!playing) return;
    const wait = frames[at]?.deal?.turn === 0 ? MOVE_MS : OPPONENT_MS;
    const timer = setTimeout(() => setAt(at + 1), at ? wait : FIRST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [at, playing]);
  const stepTo = (frame: number) => {
    setPaused(true);
    setAt(frame);
  };
  const toggle = () => {
    setPaused(playing);
    if (at === last) setAt(0);
  };
  return { at, last, playing, stepTo, toggle };
}

function Controls({ at, last, playing, stepTo, toggle }: ReturnType<typeof usePlayback>) {
  const { coach, daily } = t.value;
  const label = playing ? daily.pause : at < last ? daily.resume : daily.again;
  return (
    <footer class="playback">
      <IconButton icon="back" label={coach.previous} onClick={at ? () => stepTo(at - 1) : null} />
      <button type="button" class="toggle-play" aria-label={label} title={label} onClick={toggle}>
        <Icon name={playing ? "pause" : at < last ? "play" : "undo"} />
      </button>
      <IconButton
        icon="forward"
        label={coach.next}
        onClick={at < last ? () => stepTo(at + 1) : null}
      />
      <input
        type="range"
        max={last}
        value={at}
        aria-label={daily.move}
        onInput={({ currentTarget }) => stepTo(currentTarget.valueAsNumber)}
      />
    </footer>
  );
}
