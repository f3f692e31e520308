import { t } from "../i18n";
import { api } from "../net/api";
import type { Rules } from "../net/wire";
import type { Seat } from "../saved/tokens";
import { Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { useQuery } from "../ui/requests";
import { AdviceList } from "./advice";
import { Reason } from "./reason";

interface HintProps {
  seat: Seat;
  rules: Rules;
  position: () => number;
  onClose: () => void;
}

export function HintDialog({ seat, rules, position, onClose }: HintProps) {
  const words = t.value;
  // Asking is itself logged, which advances the position. The key is fixed, so it is asked once.
  const { value: hint, error } = useQuery(() => api.hint(seat, { position: position() }), "");
  return (
    <Dialog title={words.coach.hint} onClose={onClose}>
      <div class="hint" aria-live="polite">
        {hint && <Reason why={hint.why} />}
        {hint ? (
          <AdviceList rules={rules} choices={hint.choices} />
        ) : (
          !error && <p>{words.coach.thinking}</p>
        )}
        <ErrorMessage error={error} />
      </div>
    </Dialog>
  );
}
