import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Analysis } from "./analysis/analysis";
import { route } from "./browser/route";
import { reviewInBackground } from "./habits/background";
import { Drills } from "./habits/drills";
import { Habits } from "./habits/habits";
import { Lesson } from "./lesson/lesson";
import { NewPad } from "./pad/new-pad";
import { Pad } from "./pad/pad";
import { Review } from "./review/review";
import { parseRoute } from "./review/route";
import { Table } from "./table/table";
import { guardDoubleTaps } from "./ui/double-tap";
import "./styles/base.css";
import "./cards/cards.css";
import "./start/start.css";
import "./table/table.css";
import "./board/board.css";
import "./board/board-sizes.css";
import "./styles/panels.css";
import "./styles/page.css";
import "./coach/advice.css";
import "./review/review.css";
import "./review/replay.css";
import "./habits/habits.css";
import "./analysis/analysis.css";
import "./lesson/lesson.css";
import "./pad/pad.css";
import "./styles/large-text.css";
import "./pad/print.css";

export function App({ home }: { home: ComponentChildren }) {
  const { path, fragment } = route.value;
  useEffect(reviewInBackground, []);
  const table = /^\/t\/([\w-]+)$/.exec(path)?.[1];
  if (table) return <Table key={table} id={table} />;
  if (path === "/learn") return <Lesson />;
  if (path === "/pad") return fragment ? <Pad key={fragment} token={fragment} /> : <NewPad />;
  if (path === "/habits") return <Habits />;
  if (path === "/drills") return <Drills />;
  if (path === "/analyse") return <Analysis fragment={fragment} />;
  const review = parseRoute(fragment);
  if (path === "/review") return <Review key={review.key} route={review} />;
  return home;
}

guardDoubleTaps();
