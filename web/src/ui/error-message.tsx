import { language, t } from "../i18n";
import { Refusal } from "../net/request";

/** Says how long to wait after an hourly limit, which nobody would guess. */
function retryText({ code, params: { rate, seconds } }: Refusal): string | null {
  if (code !== "too_fast" || (rate !== "tables" && rate !== "reviews")) return null;
  return t.value.rateLimited[rate](Math.ceil(Number(seconds) / 60));
}

function deadLinkText({ code, params: { why = "" } }: Refusal): string | undefined {
  const texts: Record<string, string> = t.value.player.deadLinks;
  const deleted: Record<string, string> = t.value.player.wasDeleted;
  return code === "ticket_gone" ? texts[why] : why === "deleted" ? deleted[code] : undefined;
}

/** Shows the server's message if it sent one, and otherwise the page's own for the code. */
export function ErrorMessage({ error }: { error: string | Refusal | null }) {
  if (!error) return null;
  const problems: Record<string, string> = {
    ...t.value.problems,
    ...(STANDALONE && t.value.standalone.problems),
  };
  const refusal = typeof error === "string" ? new Refusal(error) : error;
  const cause = refusal.words[language.value];
  const sentence = cause && `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
  return (
    <p class="error" role="alert">
      {refusal.params.file && (
        <>
          <bdi>{refusal.params.file}</bdi>
          {": "}
        </>
      )}
      {sentence ??
        retryText(refusal) ??
        deadLinkText(refusal) ??
        problems[refusal.code] ??
        problems.unknown}
    </p>
  );
}
