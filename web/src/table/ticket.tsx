import { useEffect, useRef, useState } from "preact/hooks";
import { api, codeOf } from "../net/api";
import type { TicketInfo } from "../net/wire";
import { keepSeat, type Seat, seatAt } from "../seats";
import { Trouble } from "../ui/fields";
import { t } from "../words";

type Purpose = TicketInfo["purpose"];

/** An invitation is kept, since a new one would cancel the link that was already sent. */
async function ticketFor(seat: Seat, purpose: Purpose): Promise<TicketInfo> {
  const kept = purpose === "invite" && seatAt(seat.table)?.invitation;
  if (kept) {
    const info = await api.lookAtTicket({ token: kept }).catch((error) => {
      if (codeOf(error) !== "ticket_gone") throw error;
    });
    if (info) return info;
  }
  const { token } = await api.newTicket(seat, { purpose });
  if (purpose === "invite") keepSeat({ table: seat.table, secret: seat.secret, invitation: token });
  return api.lookAtTicket({ token });
}

/** A link and its QR code, for a friend or for the player's other device. */
export function TicketLink({ seat, purpose }: { seat: Seat; purpose: Purpose }) {
  const words = t.value;
  const field = useRef<HTMLInputElement>(null);
  const [info, setInfo] = useState<TicketInfo | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    ticketFor(seat, purpose).then(setInfo, (error) => setTrouble(codeOf(error)));
  }, []);
  if (!info) return <Trouble code={trouble} />;

  const copy = () => {
    field.current?.select();
    // Over plain HTTP there is no navigator.clipboard, and only the old way works.
    if (navigator.clipboard) navigator.clipboard.writeText(info.url).then(() => setCopied(true));
    else setCopied(document.execCommand("copy"));
  };
  return (
    <div class="ticket">
      <img class="qr" src={info.qr} alt={words.qrCode} />
      <div class="stack">
        <p>{words.tickets[purpose]}</p>
        <div class="copy">
          <input
            ref={field}
            type="text"
            readOnly
            value={info.url}
            aria-label={words.link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <button type="button" class="button primary" aria-live="polite" onClick={copy}>
            {copied ? words.copied : words.copy}
          </button>
        </div>
        {info.loopback && (
          <p class="notice small">
            {words.loopbackOnly} <code>ginromi serve --lan</code> {words.or}{" "}
            <code>make run ARGS=--lan</code>
          </p>
        )}
      </div>
    </div>
  );
}
