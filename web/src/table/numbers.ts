import { settings } from "../settings";

/** Points with a real minus sign. */
export const signed = (points: number, plus = "+") =>
  points < 0 ? `−${-points}` : `${points > 0 ? plus : ""}${points}`;

/** An estimate, to a tenth of a point. */
export function decimal(points: number, plus = ""): string {
  const size = Math.abs(points).toFixed(1);
  const sign = Number(size) === 0 ? "" : points < 0 ? "−" : plus;
  return sign + size.replace(".", settings.value.language === "hu" ? "," : ".");
}
