import { useState } from "preact/hooks";
import { t } from "../i18n";
import { api } from "../net/api";
import { OpenReview } from "../review/open";
import type { Seat } from "../saved/tokens";
import { Confirm, Dialog } from "../ui/dialog";
import { Download } from "../ui/download";
import { Icon } from "../ui/icon";
import type { Session } from "./session";
import { TicketLink } from "./ticket";

export function DownloadRecord({ seat }: { seat: Seat }) {
  const fetch = () => api.record(seat);
  return <Download label={t.value.downloadRecord} suffix={`-${seat.table}.txt`} fetch={fetch} />;
}

interface MenuProps {
  session: Session;
  onOpen: (dialog: "rules" | "settings") => void;
  onClose: () => void;
}

export function Menu({ session, onOpen, onClose }: MenuProps) {
  const words = t.value;
  const [page, setPage] = useState<"menu" | "move" | "resign">("menu");
  const snapshot = session.snapshot.value;
  const playing = snapshot && !snapshot.end && !snapshot.daily && snapshot.players.every(Boolean);
  if (page === "resign" && playing) {
    const resign = (seat: number) => {
      session.resign(seat);
      onClose();
    };
    if (snapshot.one_device) {
      return (
        <Dialog key="resign" title={words.whoResigns} onClose={onClose}>
          <div class="stack who-resigns" data-guarded>
            <p>{words.whoResignsText}</p>
            {snapshot.players.map((player, seat) => (
              <button
                key={`${seat}`}
                type="button"
                class="button danger"
                onClick={() => resign(seat)}
              >
                <bdi>{player?.name}</bdi>
              </button>
            ))}
          </div>
        </Dialog>
      );
    }
    return (
      <Confirm
        title={words.resignTitle}
        text={words.resignText}
        risky={[words.resign, () => resign(snapshot.seat)]}
        safe={[words.playOn, onClose]}
        onClose={onClose}
      />
    );
  }
  if (page === "move") {
    return (
      <Dialog key="move" title={words.moveSeat} onClose={onClose}>
        <TicketLink seat={session.seat} purpose="move" />
      </Dialog>
    );
  }
  return (
    <Dialog title={words.menu} onClose={onClose}>
      <div class="stack menu-actions">
        <button type="button" class="button" onClick={() => onOpen("rules")}>
          <Icon name="help" />
          {words.rules}
        </button>
        <button type="button" class="button" onClick={() => onOpen("settings")}>
          <Icon name="sliders" />
          {words.settings}
        </button>
        {!!snapshot?.sheet.length && <OpenReview saved={session.seat} seat={snapshot.seat} />}
        <DownloadRecord seat={session.seat} />
        {snapshot?.daily ? null : STANDALONE ? (
          <p class="small">{words.standalone.noMove}</p>
        ) : (
          <button type="button" class="button" onClick={() => setPage("move")}>
            <Icon name="phone" />
            {words.moveSeat}
          </button>
        )}
        {playing && (
          <button type="button" class="button danger" onClick={() => setPage("resign")}>
            <Icon name="flag" />
            {words.resign}
          </button>
        )}
      </div>
    </Dialog>
  );
}
