import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { allSeats, awaitingPlayer } from "../saved/seats";
import { player, syncPlayer } from "../saved/sync";
import { List, Matches, seatRow } from "../start/matches";
import { Start } from "../start/start";
import { useTitle } from "../ui/title";
import { Devices, ForgottenNotice } from "./devices";

const REFRESH_MS = 5000;

/** This is a server's first page, which begins with the matches that wait for the player. */
export function Home() {
  useEffect(() => {
    // A friend may join, move or offer a rematch while this page is open.
    let waiting = false;
    const refresh = async () => {
      if (waiting) return;
      waiting = true;
      await syncPlayer().catch(() => {});
      waiting = false;
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  const friends = awaitingPlayer();
  useTitle(friends.length ? `● ${t.value.states.yourTurn}` : null);
  // A bot waits for ever, so only the latest is let in ahead of the form.
  const bot = allSeats().find(({ summary }) => summary?.opponent?.bot && !summary.practice);
  const first = bot?.summary?.state === "yourTurn" ? [...friends, bot] : friends;
  const above = (
    <>
      <ForgottenNotice />
      <List first title={t.value.states.yourTurn} rows={first.map(seatRow)} />
    </>
  );
  return (
    <Start above={above}>
      <Matches version={player.value} except={first} after={<Devices />} />
    </Start>
  );
}
