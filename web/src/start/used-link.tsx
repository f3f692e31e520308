import { useState } from "preact/hooks";
import { t } from "../i18n";
import { api } from "../net/api";
import { Refusal } from "../net/request";
import { HomeLink } from "../play/next-step";
import { keepSeat } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { useMutation } from "../ui/requests";
import { readSeatCode } from "./seat-code";

/** Shows whoever used this link in another browser the ways back to their seat. */
export function UsedLink({ token, knownCode }: { token: string; knownCode: string }) {
  const words = t.value.usedLink;
  const [typed, setTyped] = useState(knownCode);
  const { run, error, go } = useMutation();
  const rejoin = async () => {
    const code = readSeatCode(typed);
    if (!code) throw new Refusal("code_form");
    const { seats } = await api.rejoin({ token, code });
    for (const seat of seats) keepSeat(seat, false);
    go(`/t/${seats.at(-1)?.table}`, "replaceState");
  };
  const submit = (event: Event) => {
    event.preventDefault();
    run(rejoin);
  };
  const problems: Record<string, string> = words.problems;
  const problem = error && problems[error.code];
  return (
    <form class="panel stack used-link" onSubmit={submit}>
      <p class="error" role="alert">
        {words.used}
      </p>
      <h2>{words.wasItYou}</h2>
      <label class="field">
        <span>{words.code}</span>
        <input
          type="text"
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {problem ? (
        <p class="error" role="alert">
          {problem}
        </p>
      ) : (
        <ErrorMessage error={error} />
      )}
      <button type="submit" class="button primary">
        {t.value.continueHere}
      </button>
      <p class="small">{words.noCode}</p>
      <p class="small">{words.notYou}</p>
      <HomeLink />
    </form>
  );
}
