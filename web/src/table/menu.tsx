import { useState } from "preact/hooks";
import { api, codeOf } from "../net/api";
import type { Seat } from "../seats";
import { Confirm, Dialog } from "../ui/dialog";
import { Trouble } from "../ui/fields";
import { Icon } from "../ui/icon";
import { Preferences } from "../ui/preferences";
import { t } from "../words";
import type { Session } from "./session";
import { TicketLink } from "./ticket";

export function DownloadRecord({ seat }: { seat: Seat }) {
  const [trouble, setTrouble] = useState<string | null>(null);
  const download = async () => {
    try {
      const href = URL.createObjectURL(await api.record(seat));
      const day = new Date().toISOString().slice(0, 10);
      Object.assign(document.createElement("a"), {
        href,
        download: `ginromi-${day}-${seat.table}.txt`,
      }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      setTrouble(null);
    } catch (error) {
      setTrouble(codeOf(error));
    }
  };
  return (
    <>
      <button type="button" class="button" onClick={download}>
        <Icon name="download" />
        {t.value.downloadRecord}
      </button>
      <Trouble code={trouble} />
    </>
  );
}

export function Menu({ session, onClose }: { session: Session; onClose: () => void }) {
  const words = t.value;
  const [page, setPage] = useState<"menu" | "move" | "resign">("menu");
  const snapshot = session.snapshot.value;
  const playing = snapshot && !snapshot.end && snapshot.players.every(Boolean);
  if (page === "resign" && playing) {
    const resign = () => {
      session.ask("resign");
      onClose();
    };
    return (
      <Confirm
        title={words.resignTitle}
        text={words.resignText}
        risky={[words.resign, resign]}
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
      <Preferences />
      <div class="stack menu-actions">
        <DownloadRecord seat={session.seat} />
        <button type="button" class="button" onClick={() => setPage("move")}>
          <Icon name="phone" />
          {words.moveSeat}
        </button>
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
