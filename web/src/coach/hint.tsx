import { useState } from "preact/hooks";
import { api } from "../net/api";
import type { Session } from "../table/session";
import { useAnswer } from "../ui/action";
import { Dialog } from "../ui/dialog";
import { Trouble } from "../ui/fields";
import { t } from "../words";
import { Advices } from "./advice";

export function HintDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const words = t.value;
  // Asking is itself written in the table's log, so the position moves on while this is open.
  const [moment] = useState(session.snapshot.value?.position);
  const ask = () => api.hint(session.seat, { position: session.snapshot.value?.position ?? 0 });
  const { value: hint, trouble } = useAnswer(ask, String(moment));
  return (
    <Dialog title={words.coach.hint} onClose={onClose}>
      <div class="hint" aria-live="polite">
        {hint ? <Advices choices={hint.choices} /> : !trouble && <p>{words.coach.thinking}</p>}
        <Trouble code={trouble} />
      </div>
    </Dialog>
  );
}
