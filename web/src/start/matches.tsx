import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { Link } from "../route";
import { allSeats, type Seat, summarise } from "../seats";
import { settings } from "../settings";
import { signed } from "../table/numbers";
import { nameOf, t } from "../words";

const REFRESHED = 10;
const SHOWN = 6;

const isOver = ({ summary }: Seat) => summary?.state === "won" || summary?.state === "lost";

export function Matches() {
  const [seats, setSeats] = useState(allSeats);
  useEffect(() => {
    // A friend may have moved since this browser last looked.
    const open = allSeats()
      .filter((seat) => !isOver(seat))
      .slice(0, REFRESHED);
    const looks = open.map(async (seat) => summarise(seat.table, await api.look(seat)));
    Promise.allSettled(looks).then(() => setSeats(allSeats()));
  }, []);
  if (!seats.length) return null;
  return (
    <div class="matches">
      <List title={t.value.unfinished} seats={seats.filter((seat) => !isOver(seat))} />
      <List title={t.value.past} seats={seats.filter(isOver)} />
    </div>
  );
}

function List({ title, seats }: { title: string; seats: Seat[] }) {
  const [all, setAll] = useState(false);
  const words = t.value;
  if (!seats.length) return null;
  const day = new Intl.DateTimeFormat(settings.value.language, { dateStyle: "medium" });
  return (
    <section class="panel">
      <h2>{title}</h2>
      <ul>
        {(all ? seats : seats.slice(0, SHOWN)).map(({ table, summary }) => (
          <li key={table}>
            <Link to={`/t/${table}`} class={summary?.state}>
              <bdi class="who">
                {summary?.opponent ? nameOf(summary.opponent) : words.emptySeat}
              </bdi>
              <span class="score">
                {summary?.totals.map((total) => signed(total, "")).join(" : ")}
              </span>
              <span class="small">{summary && day.format(summary.changed)}</span>
              <span class="small state">{words.states[summary?.state ?? "playing"]}</span>
            </Link>
          </li>
        ))}
      </ul>
      {!all && seats.length > SHOWN && (
        <button type="button" class="quiet" onClick={() => setAll(true)}>
          {words.showAll(seats.length)}
        </button>
      )}
    </section>
  );
}
