import { useState } from "preact/hooks";
import { t } from "../i18n";
import { signed } from "../i18n/format";
import { PageLayout } from "../layout/page-layout";
import { Failure } from "../play/next-step";
import { listsError, useLists } from "../saved/lists";
import { Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { IconButton } from "../ui/icon";
import { DailyButton } from "./button";
import { monthOf, weekOf, weeksOf } from "./dates";
import { dayNumber, Flame, formatDay } from "./parts";
import { kindOf, type Try } from "./streak";
import { useOpenDaily, useTries } from "./tries";

const REFRESH_MS = 10_000;

/** The page of the streak and the calendar. */
export function Calendar() {
  const words = t.value.daily;
  const loaded = useLists(REFRESH_MS);
  const { streak } = useTries();
  return (
    <PageLayout class="daily-page" title={words.title}>
      {loaded ? (
        <>
          <ErrorMessage error={listsError.value} />
          <section class="panel stack">
            <div class="streaks">
              <Flame lit={streak.current > 0} />
              <p>
                <strong>{streak.current}</strong> {words.inARow(streak.current)}
              </p>
              <p class="small">
                <b>{streak.best}</b> {words.best}
              </p>
            </div>
            <DailyButton onCalendar />
          </section>
          <Month />
          <p class="small about">{words.about}</p>
        </>
      ) : listsError.value ? (
        <Failure error={listsError.value} />
      ) : (
        <p class="panel small">{t.value.player.loading}</p>
      )}
    </PageLayout>
  );
}

function Month() {
  const words = t.value.daily;
  const { today, tries } = useTries();
  const { open, error } = useOpenDaily();
  const [monthsBack, setMonthsBack] = useState(0);
  const [missed, setMissed] = useState<string | null>(null);
  const month = monthOf(today, -monthsBack);
  const title = formatDay(month, { year: "numeric", month: "long" });
  const choose = (date: string) =>
    tries.has(date) || date === today ? open(date) : setMissed(date);
  return (
    <section class="panel month">
      <header>
        <IconButton
          icon="back"
          label={words.earlier}
          onClick={() => setMonthsBack(monthsBack + 1)}
        />
        <h2 aria-live="polite">{title}</h2>
        <IconButton
          icon="forward"
          label={words.later}
          onClick={monthsBack ? () => setMonthsBack(monthsBack - 1) : null}
        />
      </header>
      <table aria-label={title} data-guarded>
        <thead>
          <tr>
            {weekOf(month, words.firstWeekday).map((date) => (
              <th key={date} scope="col" abbr={formatDay(date, { weekday: "long" })}>
                {formatDay(date, { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month, words.firstWeekday).map((week) => (
            <tr key={week[0]}>
              {week.map((date) => (
                <td key={date}>
                  {monthOf(date) === month && (
                    <Day date={date} today={today} own={tries.get(date)} onChoose={choose} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ErrorMessage error={error} />
      <ul class="legend small">
        {(["counted", "open", "late", "missed"] as const).map((kind) => (
          <li key={kind}>
            <i class={`day ${kind}`} />
            {words.days[kind]}
          </li>
        ))}
      </ul>
      {missed && <MissedDay date={missed} onClose={() => setMissed(null)} />}
    </section>
  );
}

interface DayProps {
  date: string;
  today: string;
  own: Try | undefined;
  onChoose: (date: string) => void;
}

function Day({ date, today, own, onChoose }: DayProps) {
  const words = t.value.daily;
  // After a flight west, a date that has been played may lie ahead again.
  if (date > today && !own) return <span class="day">{dayNumber(date)}</span>;
  const kind = date === today && !own ? "fresh" : kindOf(own);
  const points = own && own.points !== null && signed(own.points);
  const about = [formatDay(date, { month: "long", day: "numeric" }), words.days[kind], points];
  return (
    <button
      type="button"
      class={`day ${kind}`}
      aria-current={date === today && "date"}
      onClick={() => onChoose(date)}
    >
      <span aria-hidden="true">{dayNumber(date)}</span>
      {own && <b aria-hidden="true">{points || "…"}</b>}
      <span class="sr-only">{about.filter(Boolean).join(", ")}</span>
    </button>
  );
}

function MissedDay({ date, onClose }: { date: string; onClose: () => void }) {
  const words = t.value;
  const { open, busy, error } = useOpenDaily();
  const play = (
    <button type="button" class="button primary" autofocus onClick={() => open(date)}>
      {busy ? words.preparing : words.daily.play}
    </button>
  );
  return (
    <Dialog title={formatDay(date, { dateStyle: "long" })} onClose={onClose} footer={play}>
      <p>{words.daily.missedText}</p>
      <ErrorMessage error={error} />
    </Dialog>
  );
}
