import { useEffect, useState } from "preact/hooks";
import { go, Link } from "../browser/route";
import { settings } from "../browser/settings";
import { load, remove, save } from "../browser/storage";
import { randomHex } from "../fair/shuffle";
import { t } from "../i18n";
import { StartLayout } from "../layout/start-layout";
import { api } from "../net/api";
import { codeOf, Refusal, refusalOf } from "../net/request";
import type { TicketInfo } from "../net/wire";
import { Failure, HomeLink } from "../play/next-step";
import { RulesInForce } from "../rules/in-force";
import { refreshLists } from "../saved/lists";
import { latestRematch, matchAt } from "../saved/matches";
import { keepSeat } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { NameField } from "../ui/fields";
import { isTransient, RETRY_MS } from "../ui/requests";
import { newSeatCode, showSeatCode } from "./seat-code";
import { UsedLink } from "./used-link";

/**
 * An attempt to take a seat. It is stored before the request is sent, so that the request can be
 * repeated with the same `claim` if the answer is lost.
 */
interface Attempt {
  claim: string;
  info: TicketInfo;
  seated: boolean;
}

const isUsed = ({ code, params }: Refusal) => code === "ticket_gone" && params.why === "used";

/** Opens an invitation, or a link that moves a seat. Only a tap uses the link up. */
export function Join({ token }: { token: string }) {
  const words = t.value;
  const [key, codeKey] = [`ticket.${token}`, `seat-code.${token}`];
  const [info, setInfo] = useState<TicketInfo | null>(null);
  const [code] = useState(() => load<string>(codeKey) ?? newSeatCode());
  const [error, setError] = useState<Refusal | null>(null);
  const [busy, setBusy] = useState(false);
  const fail = (cause: unknown) => {
    const refusal = refusalOf(cause);
    const match = matchAt(refusal.params.table);
    // For its own player, a link that has done its work still leads to where the friends now play.
    if (match) return go(`/t/${latestRematch(match).table}`, "replaceState");
    const gone = ["ticket_gone", "malformed"].includes(refusal.code);
    if (gone) {
      // The code of somebody who never got the seat opens nothing.
      if (!load<Attempt>(key)?.seated) for (const each of [key, codeKey]) remove(each);
      setInfo(null);
    }
    setError(refusal.code === "malformed" ? new Refusal("ticket_gone") : refusal);
    setBusy(false);
  };

  const claim = async (attempt: Attempt) => {
    save(key, attempt);
    const name = settings.value.name.trim() || words.defaultGuest;
    const seat = await api.claim({ token, claim: attempt.claim, name, code });
    keepSeat(seat, attempt.info.purpose === "invite");
    save(key, { ...attempt, seated: true });
    go(`/t/${seat.table}`, "replaceState");
  };

  useEffect(() => {
    const open = async () => {
      await refreshLists();
      const found = await api.ticketInfo({ token }).catch(refusalOf);
      setError(null);
      if (!(found instanceof Refusal)) {
        // The guest may write the code down, and come back to join later.
        if (found.purpose === "invite") save(codeKey, code);
        return setInfo(found);
      }
      // After a lost answer, only asking again tells whether the seat went to this browser.
      const attempt = load<Attempt>(key);
      if (!attempt || attempt.seated || !isUsed(found)) throw found;
      if (attempt.info.purpose === "invite" && matchAt(attempt.info.table)) throw found;
      await claim(attempt);
    };
    let timer: number | undefined;
    let shown = true;
    const keepTrying = () =>
      open().catch((cause) => {
        if (!shown) return;
        fail(cause);
        if (isTransient(codeOf(cause))) timer = window.setTimeout(keepTrying, RETRY_MS);
      });
    keepTrying();
    return () => {
      shown = false;
      clearTimeout(timer);
    };
  }, [token]);

  const sit = (event: Event) => {
    event.preventDefault();
    if (!info || busy) return;
    setBusy(true);
    const fresh = { claim: randomHex(), info: { ...info, qr: "" }, seated: false };
    claim(load<Attempt>(key) ?? fresh).catch(fail);
  };

  if (error && isUsed(error)) {
    return (
      <StartLayout>
        <UsedLink token={token} knownCode={showSeatCode(load<string>(codeKey) ?? "")} />
      </StartLayout>
    );
  }
  if (error && !info) {
    return (
      <StartLayout>
        <Failure error={error} />
      </StartLayout>
    );
  }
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
        {invited && (
          <p class="notice small seat-code">
            {words.yourSeatCode} <strong>{showSeatCode(code)}</strong>
            {words.aboutSeatCode}
          </p>
        )}
        <ErrorMessage error={error} />
        {info && (
          <button type="submit" class="button primary large">
            {invited ? words.join : words.continueHere}
          </button>
        )}
        {info && invited && <RulesInForce rules={info.rules} />}
        {error && <HomeLink />}
      </form>
    </StartLayout>
  );
}
