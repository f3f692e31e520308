/** Words a match for a list. Two who share this device both go by name, since neither is "you". */

import { nameOf, t } from "../i18n";
import type { ListedMatch } from "../net/wire";
import { opponentOf, stateOf } from "../saved/matches";

/** Gives the order in which the totals are shown. */
export const seatsIn = ({ one_device, seat }: ListedMatch) =>
  one_device ? [0, 1] : [seat, 1 - seat];

export function namesIn(match: ListedMatch): string[] {
  const shown = match.one_device ? match.players : [opponentOf(match)];
  return shown.map((player) => (player ? nameOf(player) : t.value.emptySeat));
}

export function stateText(match: ListedMatch): string {
  const words = t.value;
  const { end, awaited, in_deal, one_device } = match;
  if (end?.ending === "practice") return words.coach.practised;
  if (!one_device) return words.states[stateOf(match)];
  const named = end ? end.winner : in_deal ? awaited[0] : null;
  const name = namesIn(match)[named ?? -1];
  if (!name) return end ? words.states.calledOff : words.states.playing;
  return end ? words.start.wonBy(name) : words.start.turnOf(name);
}
