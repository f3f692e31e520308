import { RichText } from "../cards/rich-text";
import { AdviceList } from "../coach/advice";
import { Graded } from "../coach/grade";
import { Reason } from "../coach/reason";
import { t } from "../i18n";
import type { Frame, Rules } from "../net/wire";

interface DecisionProps {
  rules: Rules;
  frame: Frame;
  name: string;
  hinted: boolean;
}

/** Grades one move of a review, and says why. */
export function Decision({ rules, frame, name, hinted }: DecisionProps) {
  const words = t.value.coach;
  const { move, judgement } = frame;
  const luck = Math.round(move.seat ? -frame.luck : frame.luck);
  const played = judgement?.choices[judgement.played]?.move ?? {
    ...move,
    gin: false,
    big_gin: false,
  };
  return (
    <>
      <div role="status">
        <h2 tabIndex={-1}>
          <bdi>{name}</bdi>: <RichText text={words.move({ ...played, melds: null }, rules)} />
          {hinted && <span class="small"> {words.hinted}</span>}
        </h2>
        {judgement ? (
          <>
            <Graded judged={judgement} />
            <Reason why={judgement.why} />
          </>
        ) : (
          <p>{words.forced}</p>
        )}
        {move.action === "draw" && (
          <p class="small">
            <RichText text={words.drew(`{${move.card}}`, luck)} />
          </p>
        )}
      </div>
      <details hidden={!judgement}>
        <summary>{words.compare}</summary>
        {judgement && (
          <AdviceList rules={rules} choices={judgement.choices} played={judgement.played} />
        )}
      </details>
    </>
  );
}
