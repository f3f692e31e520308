import { t } from "../i18n";
import { formatMoment } from "../i18n/format";
import { List } from "../lists/list";
import { matchRow } from "../lists/rows";
import { forgotten, lists, listsError, listsTime, useLists } from "../saved/lists";
import { friendsNews } from "../saved/matches";
import { Matches } from "../start/matches";
import { GuidedDealOffer } from "../start/newcomer";
import { Start } from "../start/start";
import { useTitle } from "../ui/title";
import { Devices, ForgottenNotice } from "./devices";

/** A friend may join, move or offer a rematch while this page is open. */
const REFRESH_MS = 5000;

/** This is a server's first page, whose lists begin with new results and the friends who wait. */
export function Home() {
  const words = t.value;
  useLists(REFRESH_MS);
  const { unseen, turns, late } = friendsNews();
  const news = unseen.length ? words.player.unseen : turns.length && words.states.yourTurn;
  useTitle(news ? `● ${news}` : null);
  return (
    <>
      <Start notice={forgotten.value ? <ForgottenNotice /> : <GuidedDealOffer />}>
        <List first title={words.player.unseen} rows={unseen.map(matchRow)} />
        <List first title={words.states.yourTurn} rows={turns.map(matchRow)} />
        <List first title={words.player.lateMoves} rows={late.map(matchRow)} />
        <Matches except={[...unseen, ...turns, ...late]} />
        <Devices />
      </Start>
      <StaleNotice />
    </>
  );
}

/** Says that the lists could not be fetched, and how old the ones on the page are. */
function StaleNotice() {
  const words = t.value.player.stale;
  const error = listsError.value;
  if (!error) return null;
  return (
    <div class="notice stale" role="alert">
      <p>
        <strong>{error.code === "offline" ? words.offline : words.refused}</strong>{" "}
        {lists.value ? words.asOf(formatMoment(listsTime.value)) : words.notLoaded}
      </p>
    </div>
  );
}
