import { useEffect, useState } from "preact/hooks";
import type { Move } from "../board/move";
import { setSettings } from "../browser/settings";
import { load, save } from "../browser/storage";
import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import { teaching } from "../i18n/teaching";
import { api } from "../net/api";
import { usePlay } from "../play/button";
import { Failure } from "../play/next-step";
import { ContinueButton } from "../ui/continue-button";
import { ErrorMessage } from "../ui/error-message";
import { IconButton } from "../ui/icon";
import { useQuery } from "../ui/requests";
import { Frame, Stage } from "./stage";
import { type Step, stepsOf } from "./steps";

const OPPONENT_MS = 900;
const STORED_STEP = "guided-step";

const stageProps = () => ({
  title: t.value.more.learn[0] ?? "",
  back: { to: "/", label: t.value.home },
});

export function GuidedDeal() {
  const { value, error } = useQuery(api.guidedDeal, "");
  useEffect(() => setSettings({ welcomed: true }), []);
  if (value) return <Steps steps={stepsOf(value)} />;
  return (
    <Stage {...stageProps()} commentary={t.value.preparing}>
      <main>
        <Failure error={error} />
      </main>
    </Stage>
  );
}

function Steps({ steps }: { steps: Step[] }) {
  const words = teaching.value.guidedDeal;
  const [at, setAt] = useState(() => {
    const stored = load<number>(STORED_STEP) ?? 0;
    // A learner who has reached the last step begins again.
    return steps[stored + 1] ? stored : 0;
  });
  const [wrong, setWrong] = useState(false);
  const goTo = (step: number) => {
    save(STORED_STEP, step);
    setAt(step);
    setWrong(false);
  };
  const next = () => goTo(at + 1);
  const { topic, focus, part, snapshot, move, figures } = steps[at] as Step;
  const following = steps[at + 1];
  const teacher = {
    name: words.teacher,
    bot: false,
    connected: true,
    seed: null,
    last_active: null,
  };
  const match = usePlay();
  useEffect(() => {
    const timer = topic === "wait" ? setTimeout(next, OPPONENT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [at]);
  // With large text the screen scrolls, and the guide's new words would be out of sight.
  useEffect(() => void scrollTo(0, 0), [at, wrong]);
  const play = ({ action, card }: Move) => {
    if (action !== move?.action || (card && card !== move.card)) setWrong(true);
    else next();
  };
  const commentary = (
    <>
      {wrong && <strong class="wrong-move">{move ? words.notNow : words.readFirst} </strong>}
      <RichText text={words.steps[topic](figures)} />
    </>
  );
  const button = (
    <>
      {!move && !snapshot.deal?.showdown && (
        <button type="button" class="button gold" data-guarded onClick={next}>
          {words.next}
        </button>
      )}
      <div
        class="how-far"
        role="progressbar"
        aria-label={words.progress}
        aria-valuenow={at + 1}
        aria-valuemax={steps.length}
        style={{ "--done": `${(100 * (at + 1)) / steps.length}%` }}
      />
    </>
  );
  const again = at > 0 && <IconButton icon="undo" label={words.again} onClick={() => goTo(0)} />;
  const onward = following?.part === part ? words.next : words.nextDeal;
  return (
    <Stage {...stageProps()} commentary={commentary} tool={again} button={button}>
      <Frame
        key={part}
        snapshot={{ ...snapshot, players: [null, teacher] }}
        status={<ErrorMessage error={match.error} />}
        focus={focus}
        onMove={play}
      >
        <ContinueButton
          label={following ? onward : match.busy ? t.value.preparing : t.value.start.playMatch}
          onClick={following ? next : () => match.play()}
        />
      </Frame>
    </Stage>
  );
}
