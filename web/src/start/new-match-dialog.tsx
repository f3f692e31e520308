import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../i18n";
import type { Refusal } from "../net/request";
import { Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";

interface NewMatchProps {
  title: string;
  /** This is the label of the button that starts the match. */
  action: string;
  busy: boolean;
  error: Refusal | null;
  onSubmit: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Holds the choices for a new match. Its button, and why that failed, stay in view. */
export function NewMatchDialog({ title, action, busy, error, ...props }: NewMatchProps) {
  const form = useId();
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  const footer = (
    <>
      <ErrorMessage error={error} />
      <button type="submit" form={form} class="button primary large">
        {busy ? t.value.preparing : action}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={props.onClose} footer={footer}>
      <form id={form} class="new-match stack" onSubmit={submit}>
        {props.children}
      </form>
    </Dialog>
  );
}
