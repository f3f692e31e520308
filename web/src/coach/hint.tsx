import { useState } from "preact/hooks";
import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import { api } from "../net/api";
import type { Refusal } from "../net/request";
import type { Hint, Rules } from "../net/wire";
import type { Seat } from "../saved/tokens";
import { Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { useQuery } from "../ui/requests";
import { AdviceList } from "./advice";
import { Reason } from "./reason";

export interface HintState {
  shown: boolean;
  answer: Hint | null;
  error: Refusal | null;
  /** Shows the hint or puts it away. It is null while there is nothing to ask about. */
  toggle: (() => void) | null;
}

/**
 * Holds the hint for one decision, which `turn` names. Asking is itself logged, and advances the
 * table's `position`, so that cannot be the key.
 */
export function useHint(seat: Seat, turn: string | null, position: () => number): HintState {
  const [asked, setAsked] = useState({ turn, shown: false, tries: 0 });
  const tries = turn && asked.turn === turn ? asked.tries : 0;
  const shown = tries > 0 && asked.shown;
  const ask = tries ? () => api.hint(seat, { position: position() }) : null;
  const { value, error, stale } = useQuery(ask, `${turn} ${tries}`);
  const [answer, failure] = stale ? [null, null] : [value, error];
  // An answer that was put away is shown again as it is, and a refused one is asked for again.
  const toggle = () =>
    setAsked({ turn, shown: !shown, tries: tries + Number(!shown && (!tries || !!failure)) });
  return { shown, answer: shown ? answer : null, error: failure, toggle: turn ? toggle : null };
}

/** Says the hint's sentence across the table. The other moves are a tap away. */
export function HintBubble({ hint, rules }: { hint: HintState; rules: Rules }) {
  const words = t.value.coach;
  const { shown, answer, error } = hint;
  const [opened, open] = useState<Hint | null>(null);
  const best = answer?.choices[0]?.move;
  return (
    <>
      <div class={shown ? "hint" : "sr-only"} role="status">
        {best && (
          <>
            <span class="sr-only">
              <RichText text={`${words.hint}: ${words.move(best, rules)}.`} />
            </span>
            <Reason why={answer.why}>
              {" "}
              <button type="button" aria-haspopup="dialog" onClick={() => open(answer)}>
                {words.more}
              </button>
            </Reason>
          </>
        )}
        {shown && !answer && (error ? <ErrorMessage error={error} /> : <p>{words.thinking}</p>)}
      </div>
      {answer && opened === answer && (
        <Dialog title={words.compare} onClose={() => open(null)}>
          <AdviceList rules={rules} choices={answer.choices} />
        </Dialog>
      )}
    </>
  );
}
