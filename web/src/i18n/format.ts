import { computed } from "@preact/signals";
import { language } from "./index";

function numberFormat(signDisplay: "negative" | "exceptZero", digits: number) {
  const precision = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const options = { signDisplay, useGrouping: false, ...precision };
  const format = computed(() => new Intl.NumberFormat(language.value, options));
  // Intl writes a hyphen, which is narrower than the plus sign above it in a column.
  return (value: number) => format.value.format(value).replace("-", "−");
}

export const integer = numberFormat("negative", 0);
export const signed = numberFormat("exceptZero", 0);
export const decimal = numberFormat("negative", 1);

export const formatDate = (time: number) =>
  new Intl.DateTimeFormat(language.value, { dateStyle: "medium" }).format(time);

/** Gives one date if both times fall on the same day. */
export const formatDays = (first: number, last: number) =>
  new Intl.DateTimeFormat(language.value, { dateStyle: "long" }).formatRange(first, last);

/** Says how soon something is due, in minutes, hours or days. */
export function formatWait(milliseconds: number): string {
  const format = new Intl.RelativeTimeFormat(language.value);
  const minutes = Math.ceil(milliseconds / 60_000);
  if (minutes < 60) return format.format(minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 48 ? format.format(hours, "hour") : format.format(Math.round(hours / 24), "day");
}

/** Gives a weekday and a time, which is enough for what lies within a few days. */
export const formatMoment = (time: number) =>
  new Intl.DateTimeFormat(language.value, {
    weekday: "long",
    hour: "numeric",
    minute: "2-digit",
  }).format(time);
