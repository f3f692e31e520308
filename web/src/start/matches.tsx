import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Link } from "../browser/route";
import { nameOf, t } from "../i18n";
import { formatDate, formatMoment } from "../i18n/format";
import { reviewPath } from "../review/route";
import { allReviews, type SavedReview } from "../saved/reviews";
import { allSeats, isOver, type Seat, type Summary } from "../saved/seats";
import { Totals } from "../score/totals";
import { More } from "./more";
import { Results } from "./results";

const SHOWN = 6;

interface MatchesProps {
  /** The lists are read again when this changes. */
  version: unknown;
  /** These are shown elsewhere on the page. */
  except?: Seat[];
  before?: ComponentChildren;
  after?: ComponentChildren;
}

export function Matches({ version, except = [], before, after }: MatchesProps) {
  const seats = useMemo(allSeats, [version]);
  const rest = seats.filter(({ table }) => !except.some((seat) => seat.table === table));
  return (
    <div class="matches">
      {before}
      <List title={t.value.unfinished} rows={rest.filter((seat) => !isOver(seat)).map(seatRow)} />
      <More />
      <Results seats={seats} />
      <List title={t.value.past} rows={seats.filter(isOver).map(seatRow)} />
      <List title={t.value.openedRecords} rows={allReviews().map(reviewRow)} />
      {after}
    </div>
  );
}

function timeOf({ deadline, changed }: Summary): string {
  if (!deadline) return formatDate(changed);
  const words = t.value.player;
  return deadline > Date.now() ? words.dueInList(formatMoment(deadline)) : words.overdueInList;
}

export function seatRow({ table, summary }: Seat) {
  const words = t.value;
  return (
    <li key={table}>
      <Link to={`/t/${table}`} class={summary?.state}>
        <bdi class="who">{summary?.opponent ? nameOf(summary.opponent) : words.emptySeat}</bdi>
        <span class="score">{summary && <Totals score={summary} />}</span>
        <span class="small">
          {summary && timeOf(summary)}
          {summary?.practice && ` · ${words.coach.practice}`}
        </span>
        <span class="small state">{words.states[summary?.state ?? "playing"]}</span>
      </Link>
    </li>
  );
}

function reviewRow({ key, players, totals, opened }: SavedReview) {
  const names = players.map(nameOf);
  return (
    <li key={key}>
      <Link to={reviewPath({ key })}>
        <span class="who">
          <bdi>{names[0]}</bdi> – <bdi>{names[1]}</bdi>
        </span>
        <span class="score">
          <Totals score={{ totals }} />
        </span>
        <span class="small">{formatDate(opened)}</span>
      </Link>
    </li>
  );
}

interface ListProps {
  title: string;
  rows: VNode[];
  /** A list that comes first on the page hides none of its rows. */
  first?: boolean;
}

export function List({ title, rows, first = false }: ListProps) {
  const [all, setAll] = useState(first);
  if (!rows.length) return null;
  return (
    <section class={`panel list ${first ? "first" : ""}`}>
      <h2>{title}</h2>
      <ul class="rows">{all ? rows : rows.slice(0, SHOWN)}</ul>
      {!all && rows.length > SHOWN && (
        <button type="button" class="quiet" onClick={() => setAll(true)}>
          {t.value.showAll(rows.length)}
        </button>
      )}
    </section>
  );
}
