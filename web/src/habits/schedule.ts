/** Says when each drill is due. One that is missed comes back soon, and then ever more seldom. */

import { load, save } from "../browser/storage";

interface Drill {
  table: string;
  deal: number;
  frame: number;
}

interface Progress {
  /** It has been answered rightly this many times since it was last missed. */
  streak: number;
  /** A drill that is learnt is never due. */
  due: number | null;
}

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const WAIT_BY_STREAK = [5 * MINUTE, DAY, 7 * DAY];

const placeOf = ({ deal, frame }: Drill) => `${deal}/${frame}`;
const stored = ({ table }: Drill) => load<Record<string, Progress>>(`drills.${table}`) ?? {};
const progressOf = (drill: Drill): Progress | undefined => stored(drill)[placeOf(drill)];

export function noteAnswer(drill: Drill, right: boolean, now = Date.now()): void {
  const streak = right ? (progressOf(drill)?.streak ?? WAIT_BY_STREAK.length) + 1 : 0;
  const wait = WAIT_BY_STREAK[streak];
  const progress = { streak, due: wait ? now + wait : null };
  save(`drills.${drill.table}`, { ...stored(drill), [placeOf(drill)]: progress });
}

/**
 * Gives the drills that are `due` now, with repeats before those that were never tried, and the
 * times at which others fall due `later`.
 */
export function schedule<T extends Drill>(drills: T[], now = Date.now()) {
  const all = drills.map((drill) => ({ drill, due: progressOf(drill)?.due }));
  const back = all.filter(({ due }) => due && due <= now);
  const untried = all.filter(({ due }) => due === undefined);
  return {
    due: [...back, ...untried].map(({ drill }) => drill),
    later: all.flatMap(({ due }) => (due && due > now ? due : [])),
  };
}
