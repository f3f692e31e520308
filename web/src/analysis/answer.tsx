import { useEffect, useRef } from "preact/hooks";
import { Spread } from "../cards/card";
import { typedCards } from "../cards/typed";
import { AdviceList } from "../coach/advice";
import { moveText } from "../coach/link";
import { Reason } from "../coach/reason";
import { t } from "../i18n";
import type { Refusal } from "../net/request";
import type { Analysed } from "../net/wire";
import { ErrorMessage } from "../ui/error-message";
import { SelectField } from "../ui/fields";
import { CopyLink } from "../ui/share-link";

interface AnswerProps {
  found: Analysed;
  played: string;
  busy: boolean;
  /** This is set if comparing a move has failed. `found` is then still the previous answer. */
  error: Refusal | null;
  onCompare: (played: string) => void;
}

export function Answer({ found, played, busy, error, onCompare }: AnswerProps) {
  const words = t.value;
  const compared = found.choices[found.played ?? -1]?.move;
  // A big gin is one move, whichever card names it.
  const bigGin = compared?.big_gin ? compared : found.legal.find((move) => move.big_gin);
  const legal = found.legal.filter((move) => !move.big_gin || move.card === bigGin?.card);
  const moves = legal.map((move) => [
    moveText(move),
    words.coach.move(move, found.rules).replace(/{(\w+)}/g, (_, card) => typedCards([card])),
  ]);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.querySelector("h2")?.focus({ preventScroll: true }), [found]);
  useEffect(() => {
    panel.current?.querySelector(".error")?.scrollIntoView({ block: "center" });
  }, [error]);
  useEffect(() => {
    // On a wide screen it stands beside the form, and is in sight already.
    const top = panel.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 2) panel.current?.scrollIntoView();
  }, [found]);
  return (
    <section ref={panel} class="panel stack answer">
      <div class="laid">
        <h2 tabIndex={-1} class="small">
          {words.deadwoodIs(found.hand.deadwood)} · {words.knockLimit}:{" "}
          {found.knock_limit || words.ginOnly(found.rules)}
        </h2>
        <Spread {...found.hand} />
      </div>
      {busy ? <p>{words.coach.thinking}</p> : <Reason why={found.why} />}
      <AdviceList
        rules={found.rules}
        choices={found.choices}
        played={found.played ?? undefined}
        playedTag={words.analysis.compared}
        withErrors
      />
      <ErrorMessage error={error} />
      {moves.length > 2 && (
        <SelectField
          label={words.analysis.compare}
          value={busy ? played : compared ? moveText(compared) : ""}
          options={[["", words.analysis.runnerUp], ...moves]}
          onChange={onCompare}
        />
      )}
      <div class="notice assumed">
        <h3>{words.analysis.assumedTitle}</h3>
        <ul>
          {words.analysis.assumed(found.assumed).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
      <CopyLink url={location.href} />
      <button type="button" class="button" onClick={() => scrollTo(0, 0)}>
        {words.analysis.change}
      </button>
    </section>
  );
}
