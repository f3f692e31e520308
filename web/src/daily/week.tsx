import { Link } from "../browser/route";
import { t } from "../i18n";
import { Icon } from "../ui/icon";
import { addDays } from "./dates";
import { Flame, formatDay } from "./parts";
import { kindOf } from "./streak";
import type { Tries } from "./tries";

/** Shows the streak and the last seven days, and leads to the calendar. */
export function Week({ today, tries, streak }: Tries) {
  const words = t.value.daily;
  const dates = Array.from({ length: 7 }, (_, at) => addDays(today, at - 6));
  return (
    <Link to="/daily" class="week">
      <Flame lit={streak.current > 0} />
      <span class="length">
        <strong>{streak.current}</strong> {words.inARow(streak.current)}
      </span>
      <span class="small">
        {kindOf(tries.get(today)) === "counted" ? words.tomorrow : words.todayWaits}
      </span>
      <span class="sr-only">{words.calendar}</span>
      <span class="days" aria-hidden="true">
        {dates.map((date) => (
          <span key={date} class={`day ${kindOf(tries.get(date))}`}>
            {formatDay(date, { weekday: "narrow" })}
          </span>
        ))}
      </span>
      <Icon name="forward" />
    </Link>
  );
}
