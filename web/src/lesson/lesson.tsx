import { useEffect, useRef, useState } from "preact/hooks";
import { useCardAnimation } from "../board/animation";
import { Board } from "../board/board";
import type { Move } from "../board/move";
import { go, Link } from "../browser/route";
import { remove } from "../browser/storage";
import { preloadFaces } from "../cards/card";
import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import { api } from "../net/api";
import type { Snapshot } from "../net/wire";
import { ShowdownPanel } from "../table/showdown";
import { ContinueButton } from "../ui/continue-button";
import { ErrorMessage } from "../ui/error-message";
import { Icon } from "../ui/icon";
import { useQuery } from "../ui/requests";
import { useTitle } from "../ui/title";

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

export function Lesson() {
  const words = t.value;
  const { value: lesson, error } = useQuery(api.lesson, "");
  useEffect(preloadFaces, []);
  useEffect(() => () => remove("order.lesson"), []);
  useTitle(words.more.learn[0] ?? null);
  return (
    <div class="table-screen felt lesson">
      {lesson ? (
        <Steps frames={lesson.frames} />
      ) : (
        <>
          <header>
            <Link to="/" class="icon-button" label={words.home}>
              <Icon name="back" />
            </Link>
            <h1>{words.more.learn[0]}</h1>
            <p class="guide">{words.preparing}</p>
          </header>
          <main>
            <ErrorMessage error={error} />
          </main>
        </>
      )}
    </div>
  );
}

function Steps({ frames }: { frames: Snapshot[] }) {
  const words = t.value;
  const root = useRef<HTMLElement>(null);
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
  const { deal } = snapshot;
  const next = () => setStep(step + 1);
  useCardAnimation(root, true);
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
  const text = <RichText text={words.lesson.steps[topic]} />;
  return (
    <>
      <header>
        <Link to="/" class="icon-button" label={words.home}>
          <Icon name="back" />
        </Link>
        <h1>{words.more.learn[0]}</h1>
        <p class="guide" role="status">
          {wrongAt === step && (
            <strong class="wrong-move">
              {textOnly ? words.lesson.readFirst : words.lesson.notNow}{" "}
            </strong>
          )}
          {text}
        </p>
        {textOnly && !deal?.showdown && (
          <button type="button" class="button gold" onClick={next}>
            {words.lesson.next}
          </button>
        )}
      </header>
      <main ref={root} data-focus={focus}>
        {deal?.showdown ? (
          <ShowdownPanel snapshot={snapshot} ending={deal.showdown} status={null}>
            <ContinueButton
              label={textOnly ? words.lesson.next : words.lesson.play}
              onClick={textOnly ? next : () => go("/")}
            />
          </ShowdownPanel>
        ) : (
          deal && (
            <Board
              table="lesson"
              rules={snapshot.rules}
              deal={deal}
              seat={0}
              opponent={teacher}
              onMove={play}
            />
          )
        )}
      </main>
    </>
  );
}
