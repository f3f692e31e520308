/**
 * Calendar arithmetic on dates such as "2026-12-31". It is done in UTC, where every day has the
 * same length, so summer time cannot shift a date.
 *
 * A moment is a local time with its offset, such as "2026-12-31T21:04:00+01:00".
 */

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

const isoText = (time: number) => new Date(time).toISOString();

export const dateOf = (moment: string) => moment.slice(0, 10);

export const addDays = (date: string, days: number) =>
  dateOf(isoText(Date.parse(date) + days * DAY_MS));

/** Gives the moment that this device's clock shows at a time. */
export function localMoment(time: number): string {
  const ahead = -new Date(time).getTimezoneOffset();
  const offset = isoText(Math.abs(ahead) * MINUTE_MS).slice(11, 16);
  return `${isoText(time + ahead * MINUTE_MS).slice(0, 19)}${ahead < 0 ? "-" : "+"}${offset}`;
}

/** Gives the date of a moment in the time zone of another one, `clock`. */
export function dateByClock(moment: string, clock: string): string {
  const ahead = Date.parse(`${clock.slice(0, 19)}Z`) - Date.parse(clock);
  return dateOf(isoText(Date.parse(moment) + ahead));
}

/** Gives the first date of the month that lies so many months after this date's. */
export function monthOf(date: string, later = 0): string {
  const day = new Date(date);
  return dateOf(isoText(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + later)));
}

/** Lists the seven dates of a date's week. A weekday is 0 for Sunday, 1 for Monday, and so on. */
export function weekOf(date: string, firstWeekday: number): string[] {
  const before = (new Date(date).getUTCDay() - firstWeekday + 7) % 7;
  return Array.from({ length: 7 }, (_, day) => addDays(date, day - before));
}

/** Lists the whole weeks that a date's month touches. */
export function weeksOf(date: string, firstWeekday: number): string[][] {
  const month = monthOf(date);
  return Array.from({ length: 6 }, (_, week) =>
    weekOf(addDays(month, 7 * week), firstWeekday),
  ).filter((week) => week.some((day) => monthOf(day) === month));
}
