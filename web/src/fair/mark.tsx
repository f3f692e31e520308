import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Proof } from "../net/wire";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import type { Verdict } from "./verdict";

export const VERDICT_ICONS = {
  fair: "check",
  failed: "warning",
  restarted: "warning",
  replayed: "warning",
  elsewhere: "warning",
  unchecked: "dash",
} as const;

export function FairMark({ verdict, proof }: { verdict: Verdict; proof: Proof | null }) {
  const [open, setOpen] = useState(false);
  const words = t.value;
  return (
    <>
      <button type="button" class={`fair-mark ${verdict}`} onClick={() => setOpen(true)}>
        <Icon name={VERDICT_ICONS[verdict]} />
        <span role={verdict === "failed" ? "alert" : undefined}>{words.verdicts[verdict]}</span>
      </button>
      {open && (
        <Dialog title={words.verdicts[verdict]} onClose={() => setOpen(false)}>
          <p>
            <strong>{words.verdictMeanings[verdict]}</strong>
          </p>
          <p>{words.howShuffleWorks}</p>
          <p>{words.whatShuffleCannot}</p>
          {proof && (
            <p class="small">
              {words.serverSecret} <code>{proof.secret}</code>
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}

/**
 * Says that the deal was shuffled on this device. The standalone app shows this in place of the
 * shuffle's check, which would prove nothing there.
 */
export function LocalShuffleMark() {
  const [open, setOpen] = useState(false);
  const words = t.value.standalone;
  return (
    <>
      <button type="button" class="fair-mark local" onClick={() => setOpen(true)}>
        <Icon name="phone" />
        <span>{words.shuffledHere}</span>
      </button>
      {open && (
        <Dialog title={words.shuffledHere} onClose={() => setOpen(false)}>
          {words.aboutShuffle.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
