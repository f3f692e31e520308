import { useEffect, useId, useRef, useState } from "preact/hooks";
import { load, save } from "../../browser/storage";
import { Chip } from "../../cards/card";
import { HAND_SIZE, meldsText } from "../../cards/deck";
import { CardGrid } from "../../cards/grid";
import { Layouts } from "../../cards/layouts";
import { TYPING_MS, useCards } from "../../cards/typed";
import { t } from "../../i18n";
import { signed } from "../../i18n/format";
import { Refusal } from "../../net/request";
import type { PadChange, PadView } from "../../net/wire";
import { Dialog } from "../../ui/dialog";
import { ErrorMessage } from "../../ui/error-message";
import { RadioGroup, Toggle } from "../../ui/fields";
import { useMutation, useQuery } from "../../ui/requests";
import { Breakdown } from "./breakdown";
import { ByCards } from "./by-cards";
import { ByNumbers } from "./by-numbers";
import { type Draft, dealOf, draftOf, loadDraft, saveDraft } from "./draft";
import type { PadSource } from "./source";
import { sending, Unanswered, unanswered, useLateRefusal } from "./unanswered";

export type EditPad = (edit: PadChange["edit"]) => Promise<PadView>;

interface EndDealProps {
  source: PadSource;
  pad: PadView;
  /** This is the id of the running deal, or of the row to correct. */
  id: number;
  onEdit: EditPad;
  onClose: () => void;
}

const rowOf = (pad: PadView, id: number) => pad.rows.find((row) => row.id === id);

/** Gives a deal's row index: one past the last for the running deal, and -1 if it is gone. */
const indexOf = (pad: PadView, id: number) =>
  [...pad.rows.map((row) => row.id), pad.deal_id].indexOf(id);

export function EndDeal({ source, pad, id, onEdit, onClose }: EndDealProps) {
  const words = t.value;
  const form = useId();
  const [opened] = useState(pad);
  const row = rowOf(opened, id);
  // Another device may meanwhile move this deal's row, which is harmless, or write over it.
  const index = indexOf(pad, id);
  const overwritten =
    index < 0 || JSON.stringify(rowOf(pad, id)?.deal) !== JSON.stringify(row?.deal);
  const initial = row?.deal ?? {
    upcard: ((!overwritten && pad.current_upcard) || opened.current_upcard)?.card ?? "",
    finish: null,
  };
  const mode = row ? "void" : (load<Draft["by"]>("pad-way") ?? "numbers");
  const [entered, setEntered] = useState(
    () => (!row && loadDraft(source.id, pad)) || draftOf(initial, mode),
  );
  const change = (part: Partial<Draft>) => {
    if (!row && !overwritten) saveDraft(source.id, pad, { ...entered, ...part });
    setEntered({ ...entered, ...part });
  };
  const draft = row ? entered : { ...entered, upcard: initial.upcard };

  const read = [useCards(draft.hands[0]), useCards(draft.hands[1])];
  const first = draft.knocker ?? 0;
  const hasBigGin = pad.rules.big_gin_bonus !== null;
  const held = draft.by === "cards" ? (read[first]?.cards.length ?? 0) : null;
  const bigGin = hasBigGin && (!!draft.big_gin || (held ?? 0) > HAND_SIZE);
  const sizes = read.map((_, seat) => HAND_SIZE + +(bigGin && seat === first));
  const complete = read.every(({ cards, known }, at) => known && cards.length >= (sizes[at] ?? 0));
  // The referee would take a total of up to 10 for one card, and might set it aside.
  const needsCards =
    draft.by === "numbers" && !!draft.asTotal && !!draft.deadwood && pad.sets_cards_aside;
  const deal = needsCards ? null : dealOf(draft);
  const score = deal && (draft.by !== "cards" || complete) ? () => source.referee(deal) : null;
  const scored = useQuery(score, JSON.stringify(deal), { debounce: TYPING_MS });
  const layouts = draft.by === "cards" ? (scored.value?.layouts ?? []) : [];
  const texts = layouts.map(({ melds }) => meldsText(melds));

  const { run, error } = useMutation();
  const refused = useLateRefusal();
  const [tried, setTried] = useState<Draft | null>(null);
  const noKnocker = draft.by === "cards" && complete && !deal ? "who_finished" : null;
  const refusal = needsCards
    ? "needs_cards"
    : (tried === entered && error) || (!scored.stale && scored.error) || noKnocker;
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (refusal || draft.by === "cards") answer.current?.scrollIntoView({ block: "nearest" });
  }, [refusal, !!scored.value]);

  const finish = (edit: PadChange["edit"] | null) => {
    if (sending.value) return;
    setTried(entered);
    run(async () => {
      if (!edit) throw new Refusal("who_finished");
      // The referee would score ten cards as they are, although the switch promises eleven.
      if (edit.type === "write" && bigGin && held === HAND_SIZE) throw new Refusal("eleven_cards");
      if (overwritten) throw new Refusal("written_elsewhere");
      await onEdit(edit).catch(refused);
      if (!row && draft.by !== "void") save("pad-way", draft.by);
      onClose();
    });
  };
  const write = (event: Event) => {
    event.preventDefault();
    finish(deal && { type: "write", index, deal });
  };
  const footer = (
    <>
      {row && (
        <button
          type="button"
          class="button danger"
          aria-disabled={sending.value}
          onClick={() => finish({ type: "remove", index })}
        >
          {words.pad.remove}
        </button>
      )}
      {scored.value && (
        <output class="outcome">{scored.value.sum.points.map(signed).join(" : ")}</output>
      )}
      <button type="submit" form={form} class="button primary" aria-disabled={sending.value}>
        {words.pad.write}
      </button>
    </>
  );
  return (
    <Dialog
      title={words.dealNumber((index < 0 ? indexOf(opened, id) : index) + 1)}
      onClose={onClose}
      footer={footer}
    >
      <Unanswered />
      <form id={form} class="stack end-deal" inert={unanswered.value} onSubmit={write}>
        <RadioGroup
          label={words.pad.how}
          hideLabel
          value={draft.by}
          options={(["numbers", "cards", "void"] as const).map((by) => [by, words.pad.modes[by]])}
          onChange={(by) => change({ by })}
        />
        {row && pad.upcard_counts && (
          <details>
            <summary>
              {words.upcard}: <Chip card={draft.upcard} />
            </summary>
            <CardGrid
              label={words.upcard}
              chosen={[draft.upcard]}
              onPick={(upcard) => change({ upcard })}
            />
          </details>
        )}
        {draft.by !== "void" && (
          <RadioGroup
            label={words.pad.whoFinished(pad.rules)}
            value={String(draft.knocker)}
            options={pad.names.map((name, seat) => [String(seat), name])}
            onChange={(seat) => change({ knocker: Number(seat), melds: null })}
          />
        )}
        {draft.by !== "void" && hasBigGin && (
          <Toggle
            label={words.pad.bigGin(pad.rules)}
            value={bigGin}
            onChange={(big_gin) => change({ big_gin, deadwood: 0, melds: null })}
          />
        )}
        {draft.by === "numbers" && (
          <ByNumbers
            rules={pad.rules}
            draft={draft}
            understood={(!scored.stale && scored.value?.sum.loose) || null}
            onChange={change}
          />
        )}
        {draft.by === "cards" && (
          <ByCards
            rules={pad.rules}
            names={pad.names}
            texts={draft.hands}
            read={read}
            first={first}
            sizes={sizes}
            onChange={(hands) => change({ hands, melds: null })}
          />
        )}
        <div ref={answer} class={`stack answer ${scored.stale ? "stale" : ""}`}>
          <ErrorMessage error={refusal} />
          {layouts.length > 1 && (
            <Layouts
              legend={words.pad.whichLayout}
              layouts={layouts}
              chosen={Math.max(0, texts.indexOf(draft.melds ?? ""))}
              onChoose={(at) => change({ melds: texts[at] })}
            />
          )}
          {scored.value && <Breakdown pad={pad} sum={scored.value.sum} />}
        </div>
      </form>
    </Dialog>
  );
}
