import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { formatMoment } from "../i18n/format";
import { List } from "../lists/list";
import { matchRow } from "../lists/rows";
import { lists, listsError, listsTime, useLists } from "../saved/lists";
import {
  allMatches,
  awaitingPlayer,
  isUnseen,
  lateMove,
  opponentOf,
  stateOf,
} from "../saved/matches";
import { Matches } from "../start/matches";
import { Start } from "../start/start";
import { useTitle } from "../ui/title";
import { Devices, ForgottenNotice } from "./devices";

/** A friend may join, move or offer a rematch while this page is open. */
const REFRESH_MS = 5000;
const LONGEST_WAIT_MS = 1000;

/** This is a server's first page, which begins with new results and the matches that wait. */
export function Home() {
  const words = t.value;
  const view = useLists(REFRESH_MS);
  const [patient, setPatient] = useState(true);
  useEffect(() => void setTimeout(() => setPatient(false), LONGEST_WAIT_MS), []);
  const unseen = allMatches().filter(isUnseen);
  const friends = awaitingPlayer().filter((each) => !isUnseen(each));
  const late = allMatches().filter((each) => lateMove(each) === "theirs");
  const news = unseen.length ? words.player.unseen : friends.length && words.states.yourTurn;
  useTitle(news ? `● ${news}` : null);
  // A bot waits for ever, so only the latest is let in ahead of the form.
  const bot = allMatches().find((each) => opponentOf(each)?.bot && !each.practice);
  const turns = bot && stateOf(bot) === "yourTurn" ? [...friends, bot] : friends;
  const above = (
    <>
      <StaleNotice />
      <ForgottenNotice />
      <List first title={words.player.unseen} rows={unseen.map(matchRow)} />
      <List first title={words.states.yourTurn} rows={turns.map(matchRow)} />
      <List first title={words.player.lateMoves} rows={late.map(matchRow)} />
    </>
  );
  return (
    <Start above={above} waiting={patient && !view && !listsError.value}>
      <Matches except={[...unseen, ...turns, ...late]} after={<Devices />} />
    </Start>
  );
}

/** Says that the lists could not be fetched, and how old the ones on the page are. */
function StaleNotice() {
  const words = t.value.player.stale;
  const error = listsError.value;
  if (!error) return null;
  return (
    <p class="notice stale" role="alert">
      <strong>{error.code === "offline" ? words.offline : words.refused}</strong>{" "}
      {lists.value ? words.asOf(formatMoment(listsTime.value)) : words.notLoaded}
    </p>
  );
}
