import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { List } from "../lists/list";
import { matchRow, padRow, reviewRow } from "../lists/rows";
import type { ListedMatch } from "../net/wire";
import { lists, listsError } from "../saved/lists";
import { matchAt, stateOf } from "../saved/matches";
import { More } from "./more";
import { Results } from "./results";

interface MatchesProps {
  /** These are shown elsewhere on the page. */
  except?: ListedMatch[];
  before?: ComponentChildren;
  after?: ComponentChildren;
}

/** Shows the first page's lists. A pad that is finished is listed on the score pad's own page. */
export function Matches({ except = [], before, after }: MatchesProps) {
  const words = t.value;
  const { matches = [], pads = [], reviews = [] } = lists.value ?? {};
  const rest = matches.filter((each) => !except.includes(each));
  // An offer of a rematch waits for its answer, as an invitation does.
  const open = rest.filter((each) => !each.end || stateOf(each) === "offering");
  const past = rest.filter((each) => !open.includes(each));
  return (
    <div class="matches">
      {before}
      {!lists.value && !listsError.value && (
        <section class="panel">
          <p class="small">{words.player.loading}</p>
        </section>
      )}
      <List title={words.unfinished} rows={open.map(matchRow)} />
      <List title={words.pad.running} rows={pads.filter((pad) => !pad.finished).map(padRow)} />
      <More />
      <Results matches={matches} />
      <List title={words.past} rows={past.map(matchRow)} />
      <List
        title={words.openedRecords}
        rows={reviews.filter(({ table }) => !matchAt(table)).map(reviewRow)}
      />
      {after}
    </div>
  );
}
