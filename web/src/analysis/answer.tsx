import { useEffect, useRef } from "preact/hooks";
import { Spread } from "../cards/card";
import { RichText } from "../cards/rich-text";
import { typedCards } from "../cards/typed";
import { AdviceList } from "../coach/advice";
import { type LinkedPosition, moveText } from "../coach/link";
import { Reason } from "../coach/reason";
import { language, t } from "../i18n";
import { decimal } from "../i18n/format";
import type { Refusal } from "../net/request";
import type { Analysed } from "../net/wire";
import { ErrorMessage } from "../ui/error-message";
import { SelectField } from "../ui/fields";
import { CopyLink } from "../ui/share-link";

interface AnswerProps {
  found: Analysed;
  played: string;
  busy: boolean;
  /** This is set if asking again has failed. `found` is then still the previous answer. */
  error: Refusal | null;
  /** Asks again, with these parts of the position changed. */
  onAsk: (change: Partial<LinkedPosition>) => void;
  /** Goes to the place in the form where this part is entered. */
  onEdit: (field: string) => void;
}

export function Answer({ found, played, busy, error, onAsk, onEdit }: AnswerProps) {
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
    if (top < 0 || top > innerHeight / 4) panel.current?.scrollIntoView();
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
      {found.assumptions.length > 0 && (
        <div class="notice assumed" data-guarded>
          <h3>{words.analysis.assumedTitle}</h3>
          <ul>
            {found.assumptions.map(({ text, otherwise, field, change }) => (
              <li key={text.en} class="correctable">
                <span>
                  <RichText text={text[language.value] ?? ""} />
                </span>
                {otherwise.en && (
                  <button
                    type="button"
                    class="button"
                    onClick={() => (field ? onEdit(field) : onAsk({ ...change, played: "" }))}
                  >
                    {otherwise[language.value]}
                  </button>
                )}
              </li>
            ))}
          </ul>
        </div>
      )}
      {busy ? <p>{words.coach.thinking}</p> : <Reason why={found.why} />}
      <AdviceList
        rules={found.rules}
        choices={found.choices}
        played={found.played ?? undefined}
        playedTag={words.analysis.compared}
      />
      {!!found.lead_error && (
        <p class="small">{words.analysis.leadError(decimal(2 * found.lead_error))}</p>
      )}
      <ErrorMessage error={error} />
      {moves.length > 2 && (
        <SelectField
          label={words.analysis.compare}
          value={busy ? played : compared ? moveText(compared) : ""}
          options={[["", words.analysis.runnerUp], ...moves]}
          onChange={(played) => onAsk({ played })}
        />
      )}
      <CopyLink url={location.href} />
      <button type="button" class="button" onClick={() => scrollTo(0, 0)}>
        {words.analysis.change}
      </button>
    </section>
  );
}
