import type { ComponentChildren } from "preact";
import { FriendStatus } from "../board/opponent";
import { DealMark } from "../fair/mark";
import { nameOf, t } from "../i18n";
import type { Showdown as Ending, Seated, Snapshot } from "../net/wire";
import { OpenReview } from "../review/open";
import { Settlement } from "../score/settlement";
import { ContinueButton } from "../ui/continue-button";
import { Panel } from "./panel";
import type { Session } from "./session";
import { seatName } from "./sheet";

interface ShowdownProps {
  session: Session;
  snapshot: Snapshot;
  /** The deal's number. A player who was away may be shown an earlier one than the snapshot's. */
  deal: number;
  ending: Ending;
  opponent: Seated;
  /** This is what the player can do while waiting for a friend, if anything. */
  meanwhile: ComponentChildren;
  /** This goes on to the match's result, after its last deal. */
  onResult: () => void;
}

/** Shows the end of a deal at a table, and leads on to the next deal or to the match's result. */
export function Showdown(props: ShowdownProps) {
  const { session, snapshot, deal, ending, opponent, meanwhile, onResult } = props;
  const words = t.value;
  const { seat, end, practice } = snapshot;
  const waiting = session.readyFor.value > deal && !end;
  const note = waiting ? words.waitingFor(nameOf(opponent)) : null;
  const toResult = practice ? words.coach.practiceResult : words.seeResult;
  return (
    <ShowdownPanel
      snapshot={snapshot}
      ending={ending}
      status={<FriendStatus player={opponent} note={note} />}
    >
      <DealMark
        snapshot={snapshot}
        deal={{ number: deal, showdown: ending }}
        verdict={session.verdicts.value[deal]}
      />
      <OpenReview saved={session.seat} seat={seat} deal={deal} />
      {waiting ? (
        (meanwhile ?? (
          <button type="button" class="button" aria-disabled="true">
            {words.youAreReady}
          </button>
        ))
      ) : (
        <ContinueButton
          label={end ? toResult : words.nextDeal}
          onClick={() => (end ? onResult() : session.nextDeal())}
        />
      )}
    </ShowdownPanel>
  );
}

interface ShowdownPanelProps {
  snapshot: Snapshot;
  ending: Ending;
  status: ComponentChildren;
  children: ComponentChildren;
}

/** Shows both hands and the score at the end of a deal. */
export function ShowdownPanel({ snapshot, ending, status, children }: ShowdownPanelProps) {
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
