import { useState } from "preact/hooks";
import { t } from "../i18n";
import { api, codeOf } from "../net/api";
import type { TicketInfo } from "../net/wire";
import { loadSeat, type Seat, saveSeat } from "../saved/seats";
import { ErrorMessage } from "../ui/error-message";
import { useQuery } from "../ui/requests";
import { ShareLink } from "../ui/share-link";

type Purpose = TicketInfo["purpose"];

/** An invitation is kept, since a new one would cancel the link that was already sent. */
async function ticketFor(seat: Seat, purpose: Purpose): Promise<TicketInfo> {
  const saved = purpose === "invite" && loadSeat(seat.table)?.invitation;
  if (saved) {
    const info = await api.ticketInfo({ token: saved }).catch((error) => {
      if (codeOf(error) !== "ticket_gone") throw error;
    });
    if (info) return info;
  }
  const { token } = await api.newTicket(seat, { purpose });
  if (purpose === "invite") saveSeat({ table: seat.table, secret: seat.secret, invitation: token });
  return api.ticketInfo({ token });
}

/** Shows a link for a friend, or for the player's other device. */
export function TicketLink({ seat, purpose }: { seat: Seat; purpose: Purpose }) {
  // The server cannot show a link again, and a new one would cancel what the friend was sent.
  const madeHere = purpose === "move" || !!seat.secret || !!loadSeat(seat.table)?.invitation;
  const [wanted, setWanted] = useState(madeHere);
  const { value: link, error } = useQuery(wanted ? () => ticketFor(seat, purpose) : null, purpose);
  if (link) return <ShareLink link={link} about={t.value.tickets[purpose]} />;
  if (wanted) return <ErrorMessage error={error} />;
  return (
    <div class="stack">
      <p>{t.value.player.invitedElsewhere}</p>
      <button type="button" class="button" onClick={() => setWanted(true)}>
        {t.value.player.newInvitation}
      </button>
    </div>
  );
}
