/** Small things that the tile, the calendar and the result all show. */

import { language } from "../i18n";

/** Words a date such as "2026-12-31", which is the same in every time zone. */
export const formatDay = (date: string, options: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString(language.value, { ...options, timeZone: "UTC" });

export const dayNumber = (date: string) => Number(date.slice(8));

/** Draws the streak's flame, which is only an outline while there is no streak. */
export function Flame({ lit }: { lit: boolean }) {
  return (
    <svg class={`flame ${lit ? "lit" : ""}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12.5 2c.5 4.5 7 7 7 12.7a7.5 7.3 0 0 1-15 0c0-2.6 1.2-4.5 2.8-6 .2 1.3.7 2.1 1.5 2.6C8.6 7.5 9.7 4.2 12.5 2z" />
      <path d="M12 13c1 1.8 3.2 2.7 3.2 5a3.2 3 0 0 1-6.4 0c0-2 1.9-3.2 3.2-5z" />
    </svg>
  );
}
