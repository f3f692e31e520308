import { useEffect, useState } from "preact/hooks";
import { go, Link } from "../browser/route";
import { settings } from "../browser/settings";
import { load, save } from "../browser/storage";
import { randomHex } from "../fair/shuffle";
import { t } from "../i18n";
import { StartLayout } from "../layout/start-layout";
import { api } from "../net/api";
import { Refusal, refusalOf } from "../net/request";
import type { TicketInfo } from "../net/wire";
import { RulesInForce } from "../rules/in-force";
import { refreshLists } from "../saved/lists";
import { matchAt } from "../saved/matches";
import { keepSeat } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { NameField } from "../ui/fields";

/**
 * An attempt to take a seat. It is stored before the request is sent, so that the request can be
 * repeated with the same `claim` if the answer is lost.
 */
interface Attempt {
  claim: string;
  info: TicketInfo;
  seated: boolean;
}

/** Opens an invitation, or a link that moves a seat. Only a tap uses the link up. */
export function Join({ token }: { token: string }) {
  const words = t.value;
  const key = `ticket.${token}`;
  const [info, setInfo] = useState(load<Attempt>(key)?.info ?? null);
  const [error, setError] = useState<Refusal | null>(null);
  const [busy, setBusy] = useState(false);
  const fail = (cause: unknown) => {
    const refusal = refusalOf(cause);
    const { table } = refusal.params;
    // For its own player, a link that has done its work still leads to the table.
    if (matchAt(table)) return go(`/t/${table}`, "replaceState");
    setError(refusal.code === "malformed" ? new Refusal("ticket_gone") : refusal);
    setBusy(false);
  };

  useEffect(() => {
    const attempt = load<Attempt>(key);
    const open = async () => {
      if (!attempt?.seated) await refreshLists();
      if (!attempt) return setInfo(await api.ticketInfo({ token }));
      const { purpose, table } = attempt.info;
      // The answer may have been lost after the seat was taken.
      if (attempt.seated || (purpose === "invite" && matchAt(table)))
        go(`/t/${table}`, "replaceState");
    };
    open().catch(fail);
  }, [token]);

  const sit = async (event: Event) => {
    event.preventDefault();
    if (!info || busy) return;
    setBusy(true);
    const attempt = load<Attempt>(key) ?? {
      claim: randomHex(),
      info: { ...info, qr: "" },
      seated: false,
    };
    save(key, attempt);
    const name = settings.value.name.trim() || words.defaultGuest;
    const seat = await api.claim({ token, claim: attempt.claim, name }).catch(fail);
    if (!seat) return;
    keepSeat(seat, info.purpose === "invite");
    save(key, { ...attempt, seated: true });
    go(`/t/${seat.table}`, "replaceState");
  };

  const invited = info?.purpose === "invite";
  if (info && invited && matchAt(info.table) && !load(key)) {
    return (
      <StartLayout match={info}>
        <section class="panel stack">
          <p>{words.ownInvitation}</p>
          <Link to={`/t/${info.table}`} class="button primary">
            {words.backToTable}
          </Link>
        </section>
      </StartLayout>
    );
  }
  return (
    <StartLayout match={info ?? undefined}>
      <form class="panel stack" onSubmit={sit}>
        {info && <h2>{invited ? words.invitedBy(info.name) : words.continueAs(info.name)}</h2>}
        {info &&
          (invited ? (
            <NameField placeholder={words.defaultGuest} />
          ) : (
            <p>{words.otherDeviceLeaves}</p>
          ))}
        <ErrorMessage error={error} />
        {info && error?.code !== "ticket_gone" && (
          <button type="submit" class="button primary large">
            {invited ? words.join : words.continueHere}
          </button>
        )}
        {info && invited && <RulesInForce rules={info.rules} />}
        {error && (
          <Link to="/" class="button">
            {words.home}
          </Link>
        )}
      </form>
    </StartLayout>
  );
}
