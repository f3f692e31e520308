import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { type Refusal, refusalOf } from "../../net/request";

/** This is true while an edit is on its way. No other can be made until it is answered. */
export const sending = signal(false);

/** This is true while an edit's answer is lost or late, so that nobody knows whether it was made. */
export const unanswered = signal(false);

/** This refusal came after its dialog was closed, so the page shows it until the next edit. */
export const lateRefusal = signal<Refusal | null>(null);

/** Gives a dialog the handler for a failed edit, which must be seen even if the dialog is gone. */
export function useLateRefusal(): (cause: unknown) => never {
  const open = useRef(true);
  useEffect(
    () => () => {
      open.current = false;
    },
    [],
  );
  return (cause) => {
    if (!open.current) lateRefusal.value = refusalOf(cause);
    throw cause;
  };
}

export function Unanswered() {
  if (!unanswered.value) return null;
  return (
    <p class="error unanswered" role="alert">
      {(STANDALONE ? t.value.standalone : t.value.pad).unanswered}
    </p>
  );
}
