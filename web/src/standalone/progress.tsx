import { t } from "../i18n";
import { decimal } from "../i18n/format";
import { status } from "./worker-carrier";

const megabytes = (bytes: number) => decimal(bytes / 1e6);

/** Shows the progress of downloading and starting the app, at the foot of every screen. */
export function Progress() {
  const words = t.value.standalone;
  const now = status.value;
  if (now.stage === "ready") return null;
  return (
    <footer class={`starting-up ${now.stage}`}>
      <p role={now.stage === "failed" ? "alert" : "status"}>{words.stages[now.stage]}</p>
      {"total" in now && now.stage !== "outdated" && (
        <>
          <span class="small">{words.megabytes(megabytes(now.done), megabytes(now.total))}</span>
          <progress aria-label={words.stages.downloading} value={now.done} max={now.total} />
        </>
      )}
      {["failed", "outdated"].includes(now.stage) && (
        <button type="button" class="button" onClick={() => location.reload()}>
          {words.restart}
        </button>
      )}
    </footer>
  );
}
