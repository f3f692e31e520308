import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Link } from "../browser/route";
import { settings } from "../browser/settings";
import { preloadFaces } from "../cards/card";
import { useHint } from "../coach/hint";
import { formatDay } from "../daily/parts";
import { t } from "../i18n";
import { useDialogs } from "../layout/dialogs";
import { StartLayout } from "../layout/start-layout";
import type { Daily } from "../net/wire";
import { Failure } from "../play/next-step";
import { stateOf } from "../saved/matches";
import { seatAt } from "../saved/tokens";
import { Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { Icon, IconButton } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { useTitle } from "../ui/title";
import { Deadline } from "./deadline";
import { Menu } from "./menu";
import { Scene } from "./scene";
import { Session, turnOf } from "./session";
import { ScoreBar, Sheet } from "./sheet";

export function Table({ id }: { id: string }) {
  const [seat] = useState(() => seatAt(id));
  const [session] = useState(() => new Session(seat));
  useEffect(() => () => session.close(), []);
  useEffect(preloadFaces, []);
  const { pace } = settings.value;
  useLayoutEffect(() => session.setPace(pace), [pace]);
  const fatalCode = session.fatalCode.value;
  return fatalCode ? <NoSeat code={fatalCode} /> : <TableScreen session={session} />;
}

/** Stands in for the score, which a single deal does not need. */
function DailyHeading({ daily: { date, counts } }: { daily: Daily }) {
  const words = t.value.daily;
  return (
    <p class="daily-heading">
      <strong>{words.title}</strong>
      {formatDay(date, { month: "short", day: "numeric" })} ·{" "}
      {counts ? words.oneTry : words.notCounted}
    </p>
  );
}

function TableScreen({ session }: { session: Session }) {
  const words = t.value;
  const snapshot = session.snapshot.value;
  const [open, setOpen] = useState<"menu" | "sheet" | null>(null);
  const dialogs = useDialogs(snapshot ?? undefined);
  const close = () => setOpen(null);
  const leaveMenuFor: typeof dialogs.open = (name) => {
    close();
    dialogs.open(name);
  };
  const deal = session.deal.value;
  const aided = snapshot?.allows_aids && !snapshot.end;
  const deciding = deal && deal.pick_ups.length + deal.choices.length > 0;
  const turn = aided && deciding ? turnOf(snapshot) : null;
  const takeBack = snapshot?.can_take_back ? () => session.takeBack() : null;
  const hint = useHint(session.seat, turn, () => session.snapshot.value?.position ?? 0);
  useKeys({
    "?": () => dialogs.open("rules"),
    [words.keys.hint]: hint.toggle,
    [words.keys.takeBack]: takeBack,
    escape: hint.shown ? hint.toggle : null,
  });
  const myTurn =
    snapshot && !snapshot.one_device && stateOf(snapshot) === "yourTurn" && !session.unsent.value;
  useTitle(myTurn ? `● ${words.states.yourTurn}` : null);
  const sheet = snapshot && <Sheet snapshot={snapshot} verdicts={session.verdicts.value} />;
  const tooLate = session.tooLate.value;
  const closeTooLate = () => {
    session.tooLate.value = null;
  };
  return (
    <div class="table-screen felt">
      <header>
        <Link to="/" class="icon-button" label={words.home}>
          <Icon name="back" />
        </Link>
        <h1>Gin römi</h1>
        {snapshot?.daily ? (
          <DailyHeading daily={snapshot.daily} />
        ) : (
          snapshot && <ScoreBar snapshot={snapshot} onClick={() => setOpen("sheet")} />
        )}
        {snapshot && <Deadline session={session} snapshot={snapshot} />}
        {aided && <IconButton icon="undo" label={words.takeBack} onClick={takeBack} singleTap />}
        {aided && (
          <IconButton
            icon="bulb"
            label={words.coach.hint}
            onClick={hint.toggle}
            pressed={hint.shown}
          />
        )}
        <IconButton
          icon="help"
          label={words.rules}
          class={aided ? "if-room" : ""}
          onClick={() => dialogs.open("rules")}
        />
        <IconButton icon="menu" label={words.menu} onClick={() => setOpen("menu")} />
        <div class="banner">
          <div role="status">
            {session.connection.value === "reconnecting" && (
              <p class="reconnecting">
                {session.unsent.value ? words.reconnectingToSend : words.reconnecting}
              </p>
            )}
          </div>
          <ErrorMessage error={session.error.value} />
        </div>
      </header>
      {snapshot ? <Scene {...{ session, snapshot, hint, turn }} /> : <main />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <aside aria-label={words.scoreSheet} tabIndex={0}>
        <h2>{words.scoreSheet}</h2>
        {sheet}
      </aside>
      {dialogs.dialog}
      {open === "menu" && <Menu session={session} onOpen={leaveMenuFor} onClose={close} />}
      {open === "sheet" && (
        <Dialog title={words.scoreSheet} onClose={close}>
          {sheet}
        </Dialog>
      )}
      {tooLate && (
        <Dialog title={words.player.tooLate[tooLate].title} onClose={closeTooLate}>
          <p>{words.player.tooLate[tooLate].text}</p>
        </Dialog>
      )}
    </div>
  );
}

const NoSeat = ({ code }: { code: string }) => (
  <StartLayout>
    <Failure error={code} />
  </StartLayout>
);
