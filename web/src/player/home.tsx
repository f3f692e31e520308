import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { List } from "../lists/list";
import { matchRow } from "../lists/rows";
import { listsError, useLists } from "../saved/lists";
import { awaitingPlayer, opponentOf, stateOf } from "../saved/matches";
import { Matches } from "../start/matches";
import { Start } from "../start/start";
import { useTitle } from "../ui/title";
import { Devices, ForgottenNotice } from "./devices";

/** A friend may join, move or offer a rematch while this page is open. */
const REFRESH_MS = 5000;
const LONGEST_WAIT_MS = 1000;

/** This is a server's first page, which begins with the matches that wait for the player. */
export function Home() {
  const lists = useLists(REFRESH_MS);
  const [patient, setPatient] = useState(true);
  useEffect(() => void setTimeout(() => setPatient(false), LONGEST_WAIT_MS), []);
  const friends = awaitingPlayer();
  useTitle(friends.length ? `● ${t.value.states.yourTurn}` : null);
  // A bot waits for ever, so only the latest is let in ahead of the form.
  const bot = lists?.matches.find((each) => opponentOf(each)?.bot && !each.practice);
  const first = bot && stateOf(bot) === "yourTurn" ? [...friends, bot] : friends;
  const above = (
    <>
      <ForgottenNotice />
      <List first title={t.value.states.yourTurn} rows={first.map(matchRow)} />
    </>
  );
  return (
    <Start above={above} waiting={patient && !lists && !listsError.value}>
      <Matches except={first} after={<Devices />} />
    </Start>
  );
}
