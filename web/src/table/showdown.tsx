import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { Showdown as Ending, Snapshot } from "../net/wire";
import { Settlement } from "../score/settlement";
import { Panel } from "./panel";
import { seatName } from "./sheet";

interface ShowdownProps {
  snapshot: Snapshot;
  ending: Ending;
  status: ComponentChildren;
  children: ComponentChildren;
}

/** Shows both hands and the score at the end of a deal. */
export function Showdown({ snapshot, ending, status, children }: ShowdownProps) {
  const { seat, rules } = snapshot;
  const names = [0, 1].map((at) => seatName(snapshot, at));
  const knocker = ending.knocker === seat ? null : seatName(snapshot, 1 - seat);
  return (
    <Panel
      class="showdown"
      title={t.value.endings[ending.outcome](knocker, rules, ending.big_gin)}
      footer={children}
    >
      <Settlement names={names} rules={rules} ending={ending} seat={seat}>
        {status}
      </Settlement>
    </Panel>
  );
}
