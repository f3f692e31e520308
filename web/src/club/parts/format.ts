/** Words a club's names, dates and figures. */

import { dateOf, localMoment } from "../../daily/dates";
import { language } from "../../i18n";
import { clubWords } from "../../i18n/club";
import { integer } from "../../i18n/format";
import type { ClubMember, ClubView, GameResult, StandingsLine } from "../../net/wire";

export const nameIn = (club: ClubView, member: number | undefined) =>
  club.members.find(({ id }) => id === member)?.name ?? "";

export const byName = (members: ClubMember[]) =>
  [...members].sort((a, b) => a.name.localeCompare(b.name, language.value, { numeric: true }));

export const today = () => dateOf(localMoment(Date.now()));

/** An evening may go on past midnight, so it is the same one until five in the morning. */
export const tonight = () => dateOf(localMoment(Date.now() - 5 * 3_600_000));

export const dayText = (date: string) =>
  new Intl.DateTimeFormat(language.value, { dateStyle: "long", timeZone: "UTC" }).format(
    Date.parse(date),
  );

export const winsText = (wins: number) =>
  wins.toLocaleString(language.value, { maximumFractionDigits: 2, useGrouping: false });

/** Gives what stands for a player's total. A forfeit has no points, only a winner. */
export function totalText({ ending, totals, winner }: GameResult, seat: number): string {
  if (ending === "forfeit") return seat === winner ? "✓" : "–";
  return integer(totals[seat] ?? 0);
}

export const scoreText = (result: GameResult) =>
  [0, 1].map((seat) => totalText(result, seat)).join(" : ");

export function recordText(figures: Pick<StandingsLine, "won" | "drawn" | "lost" | "sat_out">) {
  const words = clubWords.value;
  const { won, drawn, lost, sat_out } = figures;
  return words.record(won, drawn, lost) + (sat_out ? `, ${words.satOut(sat_out)}` : "");
}
