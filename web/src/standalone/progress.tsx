import { t } from "../i18n";
import { decimal } from "../i18n/format";
import { status, storageLost } from "./worker-carrier";

const megabytes = (bytes: number) => decimal(bytes / 1e6);

/** Shows at the foot of every screen that the app is downloading, starting, or needs a restart. */
export function Progress() {
  const words = t.value.standalone;
  const now = status.value;
  if (now.stage === "ready" && !storageLost.value) return null;
  const stopped = now.stage === "ready" || now.stage === "failed";
  return (
    <footer class={`starting-up ${stopped ? "failed" : now.stage}`}>
      <p role={stopped ? "alert" : "status"}>
        {now.stage === "ready" ? words.storageLost : words.stages[now.stage]}
      </p>
      {"total" in now && now.stage !== "outdated" && (
        <>
          <span class="small">{words.megabytes(megabytes(now.done), megabytes(now.total))}</span>
          <progress aria-label={words.stages.downloading} value={now.done} max={now.total} />
        </>
      )}
      {(stopped || now.stage === "outdated") && (
        <button type="button" class="button" onClick={() => location.reload()}>
          {words.restart}
        </button>
      )}
    </footer>
  );
}
