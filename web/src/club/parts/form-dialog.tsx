import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { clubWords } from "../../i18n/club";
import { sending, Unanswered, unanswered, useLateRefusal } from "../../pad/entry/unanswered";
import { Dialog } from "../../ui/dialog";
import { ErrorMessage } from "../../ui/error-message";
import { useMutation } from "../../ui/requests";
import { today } from "./format";

/** The dialog closes once this has succeeded, unless it gives false. */
type Action = () => Promise<unknown> | false;

interface FormDialogProps {
  title: string;
  onSave: Action;
  saveLabel?: string;
  /** This button stands beside Save. What it removes, Undo brings back. */
  remove?: [label: string, act: Action] | false;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog that makes one change to a club, and stays open until that is stored. */
export function FormDialog({ title, onSave, saveLabel, remove, ...props }: FormDialogProps) {
  const form = useId();
  const { run, error } = useMutation();
  const refused = useLateRefusal();
  const refusal = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error) refusal.current?.scrollIntoView({ block: "nearest" });
  }, [error]);
  const finish = (act: Action) =>
    run(async () => {
      const done = act();
      if (done) await done.then(props.onClose, refused);
    });
  const save = (event: Event) => {
    event.preventDefault();
    finish(onSave);
  };
  const footer = (
    <>
      {remove && (
        <button
          type="button"
          class="button danger"
          aria-disabled={sending.value}
          onClick={() => finish(remove[1])}
        >
          {remove[0]}
        </button>
      )}
      <button type="submit" form={form} class="button primary" aria-disabled={sending.value}>
        {saveLabel ?? clubWords.value.save}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={props.onClose} footer={footer}>
      <form id={form} class="stack club-form" onSubmit={save}>
        <Unanswered />
        <div ref={refusal}>
          <ErrorMessage error={error} />
        </div>
        <div class="stack" inert={unanswered.value}>
          {props.children}
        </div>
      </form>
    </Dialog>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  type?: "text" | "date";
  /** A field with a placeholder may be left empty. */
  placeholder?: string;
  onChange: (value: string) => void;
}

export const TextField = ({ label, onChange, type = "text", ...input }: TextFieldProps) => (
  <label class="field">
    <span>{label}</span>
    <input
      {...input}
      type={type as "text"}
      maxLength={40}
      max={type === "date" ? today() : undefined}
      required={!input.placeholder}
      autocomplete="off"
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  </label>
);
