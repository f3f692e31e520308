import { render } from "preact";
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

function App() {
  const { path, fragment } = route.value;
  const table = /^\/t\/([\w-]+)$/.exec(path)?.[1];
  if (table) return <Table key={table} id={table} />;
  return path === "/join" ? <Join key={fragment} token={fragment} /> : <Start />;
}

render(<App />, document.body);
