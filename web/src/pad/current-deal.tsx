import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { cardName, Face } from "../cards/card";
import { CardGrid } from "../cards/grid";
import { t } from "../i18n";
import type { PadChange, PadView } from "../net/wire";
import { Totals } from "../score/totals";
import { IconButton } from "../ui/icon";
import { sending, unanswered } from "./entry/unanswered";

interface CurrentDealProps {
  pad: PadView;
  onEdit: (edit: PadChange["edit"]) => void;
  onEnd: () => void;
  /** This is shown once the match is over. */
  next: ComponentChildren;
}

/** Shows the running deal, large enough to read across a table. */
export function CurrentDeal({ pad, onEdit, onEnd, next }: CurrentDealProps) {
  const words = t.value;
  const { names, winner, can_write } = pad;
  const upcard = pad.current_upcard;
  const [changingAt, setChangingAt] = useState<number | null>(null);
  const choosing = can_write && (!upcard || changingAt === pad.position);
  return (
    <section class="current-deal felt">
      <div class="totals">
        {names.map((name, seat) => (
          <p key={`${seat}`} class={seat === winner ? "won" : ""}>
            <bdi>{name}</bdi>
            <strong>
              <Totals score={pad} seats={[seat]} />
            </strong>
          </p>
        ))}
      </div>
      {winner !== null ? (
        <>
          <h2 aria-live="polite">{words.theyWon(names[winner] ?? "")}</h2>
          {next}
        </>
      ) : (
        <>
          <div class="dealer" data-single-tap>
            <h2>
              <span>{words.dealNumber(pad.rows.length + 1)}</span>
              {words.pad.deals(names[pad.dealer] ?? "")}
            </h2>
            {can_write && (
              <IconButton
                icon="swap"
                label={words.pad.otherDeals}
                onClick={
                  sending.value ? null : () => onEdit({ type: "dealer", seat: 1 - pad.dealer })
                }
              />
            )}
          </div>
          {choosing && (
            <>
              <p>{words.pad.whichUpcard}</p>
              <CardGrid
                label={words.upcard}
                chosen={upcard ? [upcard.card] : []}
                disabled={unanswered.value}
                onPick={(card) => onEdit({ type: "upcard", card })}
              />
            </>
          )}
          {!choosing && !upcard && <p>{words.pad.noUpcardYet}</p>}
          {!choosing && upcard && (
            <div class="current-limit" role="status">
              {pad.upcard_counts && (
                <span role="img" aria-label={`${words.upcard}: ${cardName(upcard.card)}`}>
                  <Face card={upcard.card} />
                </span>
              )}
              <p>
                {words.knockLimit}
                <strong class={upcard.knock_limit ? "number" : ""}>
                  {upcard.knock_limit || words.ginOnly(pad.rules)}
                </strong>
                {upcard.doubled && <b>{words.doubled}</b>}
              </p>
            </div>
          )}
          {!choosing && can_write && (
            <div class="buttons">
              {pad.upcard_counts && (
                <button type="button" class="button" onClick={() => setChangingAt(pad.position)}>
                  {words.pad.otherUpcard}
                </button>
              )}
              <button type="button" class="button gold large" onClick={onEnd}>
                {words.pad.endDeal}
              </button>
            </div>
          )}
        </>
      )}
    </section>
  );
}
