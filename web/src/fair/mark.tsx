import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { DealView, Snapshot } from "../net/wire";
import { Dialog } from "../ui/dialog";
import { Icon, type IconName } from "../ui/icon";
import type { Verdict } from "./verdict";

export const VERDICT_ICONS = {
  fair: "check",
  daily: "check",
  failed: "warning",
  restarted: "warning",
  replayed: "warning",
  elsewhere: "warning",
  unchecked: "dash",
} as const;

/** Tells whether a mark is a warning, which must not be hidden behind a tap. */
export const isAlarming = (verdict: Verdict = "unchecked") => VERDICT_ICONS[verdict] === "warning";

interface DealMarkProps {
  snapshot: Snapshot;
  deal: Pick<DealView, "number" | "showdown">;
  verdict?: Verdict;
}

/** Shows where a finished deal's cards came from. A tap explains it. */
export function DealMark({ snapshot, deal, verdict = "unchecked" }: DealMarkProps) {
  const words = t.value;
  if (snapshot.practice && deal.number === 1) return null;
  // The shuffle's check would prove nothing where one device both shuffles and checks.
  if (STANDALONE && !snapshot.daily) {
    const { shuffledHere, aboutShuffle } = words.standalone;
    return (
      <Mark kind="local" icon="phone" title={shuffledHere}>
        {aboutShuffle.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </Mark>
    );
  }
  const proof = deal.showdown?.proof;
  const about = snapshot.daily
    ? [words.howDailyIsDealt]
    : [words.howShuffleWorks, words.whatShuffleCannot];
  return (
    <Mark kind={verdict} icon={VERDICT_ICONS[verdict]} title={words.verdicts[verdict]}>
      <p>
        <strong>{words.verdictMeanings[verdict]}</strong>
      </p>
      {about.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {proof && !snapshot.daily && (
        <p class="small">
          {words.serverSecret} <code>{proof.secret}</code>
        </p>
      )}
    </Mark>
  );
}

function Mark(props: { kind: string; icon: IconName; title: string; children: ComponentChildren }) {
  const { kind, icon, title, children } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={`fair-mark ${kind}`} onClick={() => setOpen(true)}>
        <Icon name={icon} />
        <span role={kind === "failed" ? "alert" : undefined}>{title}</span>
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
