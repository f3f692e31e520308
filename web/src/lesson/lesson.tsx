import { useEffect, useState } from "preact/hooks";
import type { Move } from "../board/move";
import { setSettings } from "../browser/settings";
import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import { api } from "../net/api";
import type { Snapshot } from "../net/wire";
import { usePlay } from "../play/button";
import { Failure } from "../play/next-step";
import { ContinueButton } from "../ui/continue-button";
import { ErrorMessage } from "../ui/error-message";
import { useQuery } from "../ui/requests";
import { Frame, Stage } from "./stage";

const OPPONENT_MS = 900;

type Topic = keyof (typeof t.value)["lesson"]["steps"];

/**
 * The lesson's steps: what each explains, which snapshot it shows, and what it highlights. A step
 * ends when the lesson's move is played, or with Next if the next step has the same snapshot.
 */
const STEPS: [topic: Topic, frame: number, focus: string][] = [
  ["melds", 0, "melds"],
  ["deadwood", 0, "deadwood"],
  ["limit", 0, "limit"],
  ["take", 0, "take"],
  ["discard", 1, "KC"],
  ["wait", 2, ""],
  ["wait", 3, ""],
  ["draw", 4, "draw"],
  ["keepPairs", 5, "9H"],
  ["wait", 6, ""],
  ["wait", 7, ""],
  ["takeAgain", 8, "take"],
  ["knock", 9, "knock"],
  ["layOff", 10, ""],
  ["score", 10, ""],
  ["dangers", 10, ""],
];

const stageProps = () => ({
  title: t.value.more.learn[0] ?? "",
  back: { to: "/", label: t.value.home },
});

export function Lesson() {
  const { value: lesson, error } = useQuery(api.lesson, "");
  useEffect(() => setSettings({ welcomed: true }), []);
  if (lesson) return <Steps frames={lesson.frames} />;
  return (
    <Stage {...stageProps()} commentary={t.value.preparing}>
      <main>
        <Failure error={error} />
      </main>
    </Stage>
  );
}

function Steps({ frames }: { frames: Snapshot[] }) {
  const words = t.value;
  const [step, setStep] = useState(0);
  const [wrongAt, setWrongAt] = useState(-1);
  const [topic = "melds", frame = 0, focus = ""] = STEPS[step] ?? [];
  const textOnly = STEPS[step + 1]?.[1] === frame;
  const teacher = {
    name: words.lesson.teacher,
    bot: false,
    connected: true,
    seed: null,
    last_active: null,
  };
  const snapshot = { ...(frames[frame] as Snapshot), players: [null, teacher] };
  const match = usePlay();
  const next = () => setStep(step + 1);
  useEffect(() => {
    const timer = topic === "wait" ? setTimeout(next, OPPONENT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [step]);
  const play = ({ action, card }: Move) => {
    const expected = frames[frame + 1]?.deal?.history.at(-1);
    if (textOnly || action !== expected?.action || (card && card !== expected.card))
      setWrongAt(step);
    else next();
  };
  const commentary = (
    <>
      {wrongAt === step && (
        <strong class="wrong-move">
          {textOnly ? words.lesson.readFirst : words.lesson.notNow}{" "}
        </strong>
      )}
      <RichText text={words.lesson.steps[topic]} />
    </>
  );
  const button = textOnly && !snapshot.deal?.showdown && (
    <button type="button" class="button gold" onClick={next}>
      {words.lesson.next}
    </button>
  );
  return (
    <Stage {...stageProps()} commentary={commentary} button={button}>
      <Frame
        snapshot={snapshot}
        status={<ErrorMessage error={match.error} />}
        focus={focus}
        onMove={play}
      >
        <ContinueButton
          label={
            textOnly ? words.lesson.next : match.busy ? words.preparing : words.start.playMatch
          }
          onClick={textOnly ? next : () => match.play()}
        />
      </Frame>
    </Stage>
  );
}
