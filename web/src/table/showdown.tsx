import type { ComponentChildren } from "preact";
import { FriendStatus } from "../board/opponent";
import { DealMark, isAlarming } from "../fair/mark";
import { DealResult } from "../finish/deal-result";
import { Details } from "../finish/details";
import { FinishScreen } from "../finish/screen";
import { nameOf, t } from "../i18n";
import type { Showdown as Ending, Seated, Snapshot } from "../net/wire";
import { OpenReview } from "../review/open";
import { Arithmetic } from "../score/settlement";
import { ContinueButton } from "../ui/continue-button";
import type { Session } from "./session";
import { playersOf } from "./sheet";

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
  const { seat, end, practice, daily, rules, one_device } = snapshot;
  const players = playersOf(snapshot);
  const waiting = session.readyFor.value > deal && !end && !one_device;
  const toResult = practice || daily ? words.coach.practiceResult : words.seeResult;
  const verdict = session.verdicts.value[deal];
  const mark = (
    <DealMark snapshot={snapshot} deal={{ number: deal, showdown: ending }} verdict={verdict} />
  );
  const notes = (
    <>
      {isAlarming(verdict) && <div class="error alarm">{mark}</div>}
      {!opponent.bot && !one_device && (
        <div class={waiting ? "" : "no-note"}>
          {" "}
          <FriendStatus
            player={opponent}
            note={waiting ? words.waitingFor(nameOf(opponent)) : null}
          />
        </div>
      )}
    </>
  );
  const footer = (
    <>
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
      <OpenReview saved={session.seat} seat={seat} deal={deal} short />
      <Details>
        <Arithmetic names={players.names} rules={rules} ending={ending} />
        {!isAlarming(verdict) && mark}
      </Details>
    </>
  );
  return (
    <FinishScreen class="showdown" notes={notes} footer={footer}>
      <DealResult players={players} rules={rules} ending={ending} />
    </FinishScreen>
  );
}
