import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "../browser/route";
import { nameOf, t } from "../i18n";
import { formatDate } from "../i18n/format";
import { api, codeOf } from "../net/api";
import { reviewPath } from "../review/route";
import { allReviews, type SavedReview } from "../saved/reviews";
import { allSeats, markMoved, type Seat, saveSummary } from "../saved/seats";
import { Totals } from "../score/totals";
import { useTitle } from "../ui/title";
import { More } from "./more";
import { Results } from "./results";

const REFRESHED = 10;
const REFRESH_MS = 5000;
const REMATCH_LIKELY_MS = 24 * 60 * 60 * 1000;
const SHOWN = 6;

const isOver = ({ summary }: Seat) => ["won", "lost", "moved"].includes(summary?.state ?? "");
const withFriend = ({ summary }: Seat) => !summary?.opponent?.bot && summary?.state !== "moved";
const isRecent = ({ summary }: Seat) => Date.now() - (summary?.changed ?? 0) < REMATCH_LIKELY_MS;

async function refresh(seats: Seat[]): Promise<void> {
  const reload = (seat: Seat) =>
    api.snapshot(seat).then(
      (snapshot) => saveSummary(seat.table, snapshot),
      (error) => codeOf(error) === "no_seat" && markMoved(seat.table),
    );
  await Promise.all(seats.slice(0, REFRESHED).map(reload));
}

interface MatchesProps {
  /** The lists are read again when this changes. */
  version?: number;
  before?: ComponentChildren;
  after?: ComponentChildren;
}

export function Matches({ version, before, after }: MatchesProps) {
  const [seats, setSeats] = useState(allSeats);
  useEffect(() => setSeats(allSeats()), [version]);
  useEffect(() => {
    if (STANDALONE) return;
    // A friend may join, move or offer a rematch while this page is open.
    const changeable = (seat: Seat) => withFriend(seat) && (!isOver(seat) || isRecent(seat));
    const update = (which: Seat[]) => refresh(which).then(() => setSeats(allSeats()));
    update(allSeats().filter((seat) => !isOver(seat) || changeable(seat)));
    const timer = setInterval(() => update(allSeats().filter(changeable)), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const myTurn = seats.some((seat) => withFriend(seat) && seat.summary?.state === "yourTurn");
  useTitle(myTurn ? `● ${t.value.states.yourTurn}` : null);
  return (
    <div class="matches">
      {before}
      <List title={t.value.unfinished} rows={seats.filter((seat) => !isOver(seat)).map(seatRow)} />
      <More />
      <Results seats={seats} />
      <List title={t.value.past} rows={seats.filter(isOver).map(seatRow)} />
      <List title={t.value.openedRecords} rows={allReviews().map(reviewRow)} />
      {after}
    </div>
  );
}

function seatRow({ table, summary }: Seat) {
  const words = t.value;
  return (
    <li key={table}>
      <Link to={`/t/${table}`} class={summary?.state}>
        <bdi class="who">{summary?.opponent ? nameOf(summary.opponent) : words.emptySeat}</bdi>
        <span class="score">{summary && <Totals score={summary} />}</span>
        <span class="small">
          {summary && formatDate(summary.changed)}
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

function List({ title, rows }: { title: string; rows: VNode[] }) {
  const [all, setAll] = useState(false);
  if (!rows.length) return null;
  return (
    <section class="panel">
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
