import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "../browser/route";
import { t } from "../i18n";
import { formatDays } from "../i18n/format";
import { PageLayout } from "../layout/page-layout";
import type { Refusal } from "../net/request";
import type { PadChange, PadView } from "../net/wire";
import { Failure } from "../play/next-step";
import { RulesInForce } from "../rules/in-force";
import { keepPad } from "../saved/tokens";
import { Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { Icon } from "../ui/icon";
import { useMutation } from "../ui/requests";
import { CurrentDeal } from "./current-deal";
import { Breakdown } from "./entry/breakdown";
import { draftOf, migrateDrafts, pruneDrafts, saveDraft } from "./entry/draft";
import { type EditPad, EndDeal } from "./entry/end-deal";
import { type PadSource, padAt } from "./entry/source";
import { sending, Unanswered, unanswered } from "./entry/unanswered";
import { Revisions } from "./revisions";
import { Rows } from "./rows";
import { Tools } from "./tools";
import { usePad } from "./use-pad";
import { useWakeLock } from "./use-wake-lock";

export function Pad({ token }: { token: string }) {
  const words = t.value;
  const source = padAt(token);
  const { pad, error, edit } = usePad(source);
  useEffect(() => {
    if (pad) keepPad(token);
  }, [pad]);
  const next = (
    <Link to="/pad" class="button light">
      {words.pad.newPad}
    </Link>
  );
  return (
    <PageLayout class="pad" title={words.pad.title} match={pad ?? undefined}>
      {pad ? (
        <OpenPad {...{ source, pad, error, next }} onEdit={edit}>
          <Tools token={token} pad={pad} onEdit={edit} />
        </OpenPad>
      ) : (
        <Failure error={error}>
          <Link to="/pad" class="button primary">
            {words.start.newPad}
          </Link>
        </Failure>
      )}
    </PageLayout>
  );
}

interface OpenPadProps {
  source: PadSource;
  pad: PadView;
  error: Refusal | string | null;
  onEdit: EditPad;
  /** This is shown once the match is over. */
  next: ComponentChildren;
  /** These go under the sheet. */
  children?: ComponentChildren;
}

/** Draws the running deal and the sheet, for a pad that stands alone or at a club's table. */
export function OpenPad({ source, pad, onEdit, next, children, ...props }: OpenPadProps) {
  useWakeLock(pad.winner === null, pad.position);
  useEffect(() => {
    migrateDrafts(source.id, pad);
    pruneDrafts(source.id, pad);
  }, [pad]);
  const words = t.value;
  const [open, setOpen] = useState<number | null>(null);
  const { run, error } = useMutation();
  const edit = (change: PadChange["edit"]) => run(() => onEdit(change));
  // A late answer must not close a dialog that was opened since.
  const close = () => setOpen((now) => (now === open ? null : now));
  const [undoneAt, setUndoneAt] = useState<number | null>(null);
  const undo = async () => {
    const undone = await onEdit({ type: "undo" });
    const gone = pad.rows.find((row) => row.id === undone.deal_id);
    // An undone row becomes the draft, so it need not be entered again.
    if (gone) saveDraft(source.id, undone, draftOf(gone.deal, "void"));
    setUndoneAt(undone.position);
  };
  const index = pad.rows.findIndex((row) => row.id === open);
  const row = pad.rows[index];
  useEffect(() => {
    if (!pad.can_write && !row) close();
  }, [row]);
  const winner = pad.winner !== null && words.theyWon(pad.names[pad.winner] ?? "");
  return (
    <>
      {unanswered.value ? <Unanswered /> : <ErrorMessage error={props.error} />}
      <ErrorMessage error={error} />
      <CurrentDeal pad={pad} next={next} onEdit={edit} onEnd={() => setOpen(pad.deal_id)} />
      <section class="panel stack">
        <div class="heading">
          <h2>{words.scoreSheet}</h2>
          {pad.can_write && pad.can_undo && (
            <button
              type="button"
              class="button"
              data-single-tap
              aria-disabled={sending.value}
              onClick={() => sending.value || run(undo)}
            >
              <Icon name="undo" />
              {words.pad.undo}
            </button>
          )}
          {!pad.can_write && <span class="small">{words.pad.following}</span>}
        </div>
        <p class="small undone" role="status">
          {undoneAt === pad.position && words.pad.undid}
        </p>
        <Revisions revisions={pad.revisions} />
        <p class="printed">{[daysOfPlay(pad), winner].filter(Boolean).join(" · ")}</p>
        <Rows pad={pad} onOpen={setOpen} />
        <div class="printed">
          <RulesInForce rules={pad.rules} />
        </div>
        {children}
      </section>
      {open !== null && pad.can_write && (
        <EndDeal source={source} pad={pad} id={open} onEdit={onEdit} onClose={close} />
      )}
      {row && !pad.can_write && (
        <Dialog title={words.dealNumber(index + 1)} onClose={close}>
          <Breakdown pad={pad} sum={row.sum} />
        </Dialog>
      )}
    </>
  );
}

/** Gives the dates of the first and the last row, or null if any row is too old to have one. */
function daysOfPlay({ rows }: PadView): string | null {
  const times = rows.map(({ time }) => 1000 * (time ?? 0));
  return times.length && times.every(Boolean)
    ? formatDays(Math.min(...times), Math.max(...times))
    : null;
}
