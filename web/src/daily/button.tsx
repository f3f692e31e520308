import { Link } from "../browser/route";
import { t } from "../i18n";
import { signed } from "../i18n/format";
import { lists } from "../saved/lists";
import { ErrorMessage } from "../ui/error-message";
import { Icon } from "../ui/icon";
import { dayNumber, Flame, formatDay } from "./parts";
import { isPending, type Try } from "./streak";
import { useOpenDaily, useTries } from "./tries";

function stateText(own: Try | undefined): string {
  const words = t.value.daily;
  // Until the list has come, a deal that is done would be called new.
  if (!lists.value) return "\u00a0";
  if (!own) return words.fresh;
  return own.points === null ? words.underWay : words.done(signed(own.points));
}

/** The tile that opens today's deal. Its streak leads to the calendar, unless `onCalendar`. */
export function DailyButton({ onCalendar = false }: { onCalendar?: boolean }) {
  const words = t.value.daily;
  const { now, today, tries, streak } = useTries();
  const { open, busy, error } = useOpenDaily();
  const own = tries.get(today);
  const done = own && own.points !== null;
  const left = [...tries.values()].find((each) => each.date < today && isPending(each, now));
  return (
    <div class={`daily-tile ${done ? "done" : ""}`} data-guarded>
      <button type="button" class="daily-open" onClick={() => open(null)}>
        <span class="leaf" aria-hidden="true">
          <small>{formatDay(today, { month: "short" }).replace(".", "")}</small>
          {done ? <Icon name="check" /> : dayNumber(today)}
        </span>
        <strong>{words.today}</strong>
        <span class="small">{busy ? t.value.preparing : stateText(own)}</span>
      </button>
      {!onCalendar && (
        <Link
          to="/daily"
          class="daily-streak"
          label={`${words.calendar}. ${words.streakOf(streak.current)}`}
        >
          <Flame lit={streak.current > 0} />
          {lists.value ? streak.current : "\u00a0"}
        </Link>
      )}
      {left && (
        <Link to={`/t/${left.table}`} class="daily-left">
          {words.finishYesterday}
          <Icon name="forward" />
        </Link>
      )}
      <ErrorMessage error={error} />
    </div>
  );
}
