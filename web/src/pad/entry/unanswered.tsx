import { signal } from "@preact/signals";
import { t } from "../../i18n";

/** This is true while an edit is on its way. No other can be made until it is answered. */
export const sending = signal(false);

/** This is true while an edit's answer is lost or late, so that nobody knows whether it was made. */
export const unanswered = signal(false);

export function Unanswered() {
  if (!unanswered.value) return null;
  return (
    <p class="error unanswered" role="alert">
      {t.value.pad.unanswered}
    </p>
  );
}
