import { useState } from "preact/hooks";
import { t } from "../i18n";
import { api } from "../net/api";
import { Refusal, refusalOf } from "../net/request";
import type { TicketInfo } from "../net/wire";
import { type Seat, seatAt, updateSeat } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { useQuery } from "../ui/requests";
import { ShareLink } from "../ui/share-link";

type Purpose = TicketInfo["purpose"];

/**
 * Gets a link that invites a friend or moves the seat. The server cannot show an invitation twice,
 * and a new one cancels the old, so an invitation is stored here and reused. If another browser has
 * it, this gives "elsewhere", unless `force` asks for a new one.
 */
async function ticketFor(
  seat: Seat,
  purpose: Purpose,
  force: boolean,
): Promise<TicketInfo | "elsewhere"> {
  if (purpose === "invite") {
    const token = seatAt(seat.table).invitation;
    const saved = token ? await api.ticketInfo({ token }).catch(refusalOf) : null;
    if (saved && !(saved instanceof Refusal)) return saved;
    if (saved && saved.code !== "ticket_gone") throw saved;
    if (!force && ((token === undefined && !seat.secret) || saved?.params.why === "replaced"))
      return "elsewhere";
  }
  const { token } = await api.newTicket(seat, { purpose });
  if (purpose === "invite") updateSeat(seat.table, { invitation: token });
  return api.ticketInfo({ token });
}

/** Shows a link for a friend, or for the player's other device. */
export function TicketLink({ seat, purpose }: { seat: Seat; purpose: Purpose }) {
  const [force, setForce] = useState(false);
  const fetch = () => ticketFor(seat, purpose, force);
  const { value: link, error } = useQuery(fetch, `${purpose} ${force}`);
  if (!link) return <ErrorMessage error={error} />;
  if (link !== "elsewhere") return <ShareLink link={link} about={t.value.tickets[purpose]} />;
  return (
    <div class="stack">
      <p>{t.value.player.invitedElsewhere}</p>
      <button type="button" class="button" onClick={() => setForce(true)}>
        {t.value.player.newInvitation}
      </button>
    </div>
  );
}
