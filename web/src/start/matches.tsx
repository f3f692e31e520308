import { t } from "../i18n";
import { List } from "../lists/list";
import { clubRow, matchRow, padRow, reviewRow } from "../lists/rows";
import type { ListedMatch } from "../net/wire";
import { lists, listsError } from "../saved/lists";
import { matchAt, ordinaryMatches, stateOf } from "../saved/matches";
import { OpenRecord } from "./open-record";
import { Results } from "./results";

/**
 * Shows the first page's lists, without the matches in `except`, which are listed elsewhere. A pad
 * that is finished is listed on the score pad's own page.
 */
export function Matches({ except = [] }: { except?: ListedMatch[] }) {
  const words = t.value;
  const { pads = [], clubs = [], reviews = [] } = lists.value ?? {};
  const rest = ordinaryMatches().filter((each) => !except.includes(each));
  // An offer of a rematch waits for its answer, as an invitation does.
  const open = rest.filter((each) => !each.end || stateOf(each) === "offering");
  const past = rest.filter((each) => !open.includes(each));
  return (
    <>
      {!lists.value && !listsError.value && (
        <section class="panel">
          <p class="small">{words.player.loading}</p>
        </section>
      )}
      <List title={words.unfinished} rows={open.map(matchRow)} />
      <List title={words.pad.running} rows={pads.filter((pad) => !pad.finished).map(padRow)} />
      <List title={words.player.clubs} rows={clubs.map(clubRow)} />
      <Results matches={ordinaryMatches()} />
      <List title={words.past} rows={past.map(matchRow)} />
      <List
        title={words.openedRecords}
        rows={reviews.filter(({ table }) => !matchAt(table)).map(reviewRow)}
      />
      <OpenRecord />
    </>
  );
}
