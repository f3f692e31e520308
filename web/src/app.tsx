import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { route } from "./browser/route";
import { reviewInBackground } from "./habits/background";
import { t } from "./i18n";
import { StartLayout } from "./layout/start-layout";
import { Failure } from "./play/next-step";
import { handOverSchedules } from "./saved/practice";
import { upgradeStorage } from "./saved/upgrade";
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
import "./coach/hint.css";
import "./coach/grade.css";
import "./finish/screen.css";
import "./finish/deal-result.css";
import "./finish/match-result.css";
import "./finish/coach.css";
import "./review/review.css";
import "./review/position.css";
import "./review/chart.css";
import "./review/replay.css";
import "./habits/habits.css";
import "./analysis/analysis.css";
import "./guided-deal/guided-deal.css";
import "./daily/daily.css";
import "./daily/result.css";
import "./daily/watch/watch.css";
import "./pad/pad.css";
import "./styles/large-text.css";
import "./pad/print.css";

const otherScreens = signal<typeof import("./other-screens") | "failed" | null>(null);

async function fetchOtherScreens(): Promise<void> {
  otherScreens.value = await import("./other-screens").catch(() => "failed" as const);
}

export function App({ home }: { home: ComponentChildren }) {
  const { path, fragment } = route.value;
  useEffect(reviewInBackground, []);
  useEffect(() => void fetchOtherScreens(), []);
  useEffect(() => void handOverSchedules().catch(() => {}), []);
  const table = /^\/t\/([\w-]+)$/.exec(path)?.[1];
  if (table) return <Table key={table} id={table} />;
  if (path === "/") return home;
  const screens = otherScreens.value;
  if (screens === "failed") return <NotFetched />;
  return screens && (screens.screenAt(path, fragment) ?? home);
}

/** A browser remembers that a script has failed, so only a reload tries again. */
const NotFetched = () => (
  <StartLayout>
    <Failure error="not_fetched">
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t.value.reload}
      </button>
    </Failure>
  </StartLayout>
);

upgradeStorage();
guardDoubleTaps();
