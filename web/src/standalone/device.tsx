/** Tells what is kept on this device, and lets the player install the app and move their data. */

import { t } from "../i18n";
import { listsError } from "../saved/lists";
import { ErrorMessage } from "../ui/error-message";
import { Install, inIosBrowser } from "./home-screen";
import { Export, Import } from "./transfer";
import { offline } from "./updates";
import { persistent } from "./worker-carrier";

export function Device() {
  const words = t.value.standalone;
  const ready = offline.value === "ready";
  return (
    <section class="panel stack device">
      <h2>{words.thisDevice}</h2>
      <p class="small offline" role="status">
        {ready && inIosBrowser ? words.homeScreen.readyHere : words.offline[offline.value]}
      </p>
      {ready && <Install />}
      {listsError.value ? (
        <ErrorMessage error={listsError.value} />
      ) : (
        <>
          <p class="small">{persistent.value ? words.kept : words.keptForNow}</p>
          <Export />
          <Import />
        </>
      )}
      <a class="small" href="licences.txt" target="_blank" rel="noopener">
        {words.credits}
      </a>
    </section>
  );
}
