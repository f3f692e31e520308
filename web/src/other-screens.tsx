/** These screens are fetched after the first page and the table, so that those need not wait. */

import { Analysis } from "./analysis/analysis";
import { Club } from "./club/club";
import { NewClub } from "./club/new-club";
import { Calendar } from "./daily/calendar";
import { WatchExpert } from "./daily/watch/watch";
import { GuidedDeal } from "./guided-deal/guided-deal";
import { Habits } from "./habits/habits";
import { Lessons } from "./lessons/lessons";
import { LevelPanel } from "./level/panel";
import { NewPad } from "./pad/new-pad";
import { Pad } from "./pad/pad";
import { Puzzles } from "./practice/puzzles";
import { Review } from "./review/review";
import { parseRoute } from "./review/route";
import { CutOffLink } from "./start/cut-off-link";

/** Gives the screen at this address, or null if there is none. */
export function screenAt(path: string, fragment: string) {
  if (path === "/learn") return <GuidedDeal />;
  if (path === "/lessons") return <Lessons fragment={fragment} />;
  if (path === "/daily")
    return fragment ? <WatchExpert key={fragment} table={fragment} /> : <Calendar />;
  if (path === "/pad") return fragment ? <Pad key={fragment} token={fragment} /> : <NewPad />;
  if (path === "/club") return fragment ? <Club fragment={fragment} /> : <NewClub />;
  if (path === "/habits")
    return (
      <Habits>
        <LevelPanel />
      </Habits>
    );
  if (path === "/puzzles" || path === "/drills")
    return <Puzzles key={path} onlyMistakes={path === "/drills"} />;
  if (path === "/analyse") return <Analysis fragment={fragment} />;
  const review = parseRoute(fragment);
  if (path === "/review" && review.key) return <Review key={review.key} route={review} />;
  if (["/review", "/join", "/link", "/t/"].includes(path) && !review.key) return <CutOffLink />;
  return null;
}
