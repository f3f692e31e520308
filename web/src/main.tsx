import { render } from "preact";
import { Lesson } from "./coach/lesson";
import { placeIn } from "./coach/place";
import { Review } from "./coach/review";
import { NewPad } from "./pad/new-pad";
import { Pad } from "./pad/pad";
import { route } from "./route";
import { Join } from "./start/join";
import { Start } from "./start/start";
import { Table } from "./table/table";
import "./styles/base.css";
import "./styles/cards.css";
import "./styles/start.css";
import "./styles/table.css";
import "./styles/board.css";
import "./styles/board-sizes.css";
import "./styles/panels.css";
import "./styles/page.css";
import "./styles/advice.css";
import "./styles/review.css";
import "./styles/replay.css";
import "./styles/lesson.css";
import "./styles/pad.css";
import "./styles/print.css";

function App() {
  const { path, fragment } = route.value;
  const table = /^\/t\/([\w-]+)$/.exec(path)?.[1];
  if (table) return <Table key={table} id={table} />;
  if (path === "/learn") return <Lesson />;
  if (path === "/pad") return fragment ? <Pad key={fragment} token={fragment} /> : <NewPad />;
  if (path === "/review") return <Review key={placeIn(fragment).key} place={placeIn(fragment)} />;
  return path === "/join" ? <Join key={fragment} token={fragment} /> : <Start />;
}

render(<App />, document.body);
