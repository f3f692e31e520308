/** Tells what is kept on this device, and lets the player install the app and move their data. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { api } from "../net/api";
import { Refusal, refusalOf } from "../net/request";
import type { Imported } from "../net/wire";
import { listsError, refreshLists } from "../saved/lists";
import { Download } from "../ui/download";
import { ErrorMessage } from "../ui/error-message";
import { Icon } from "../ui/icon";
import { useMutation } from "../ui/requests";
import { offline } from "./updates";
import { persistent } from "./worker-carrier";

const MAX_EXPORT_BYTES = 20_000_000;

/** Chrome offers this event for a page to show its own button. Other browsers have a menu item. */
const installPrompt = signal<(Event & { prompt(): void }) | null>(null);
addEventListener("beforeinstallprompt", (event) => {
  installPrompt.value = event as typeof installPrompt.value;
});

export function Device() {
  const words = t.value.standalone;
  return (
    <section class="panel stack device">
      <h2>{words.thisDevice}</h2>
      <p class="small offline" role="status">
        {words.offline[offline.value]}
      </p>
      {offline.value === "ready" && !matchMedia("(display-mode: standalone)").matches && (
        <Install />
      )}
      {listsError.value ? (
        <ErrorMessage error={listsError.value} />
      ) : (
        <>
          <p class="small">{persistent.value ? words.kept : words.keptForNow}</p>
          <Download label={words.exportAll} suffix=".json" fetch={api.exportAll} />
          <Import />
        </>
      )}
      <a class="small" href="licences.txt" target="_blank" rel="noopener">
        {words.credits}
      </a>
    </section>
  );
}

function Install() {
  const words = t.value.standalone;
  const install = () => {
    installPrompt.value?.prompt();
    installPrompt.value = null;
  };
  if (!installPrompt.value) return <p class="small">{words.howToInstall}</p>;
  return (
    <button type="button" class="button" onClick={install}>
      <Icon name="phone" />
      {words.install}
    </button>
  );
}

function Import() {
  const words = t.value.standalone;
  const { run, busy, error } = useMutation();
  const [imported, setImported] = useState<Imported | null>(null);
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setImported(null);
    try {
      if (file.size > MAX_EXPORT_BYTES) throw new Refusal("import_too_large");
      const answer = await api.importAll(file);
      await refreshLists();
      setImported(answer);
    } catch (cause) {
      throw new Refusal(refusalOf(cause).code, {}, { file: file.name });
    } finally {
      input.value = "";
    }
  };
  return (
    <>
      <label class="button import">
        <Icon name="upload" />
        {busy ? words.importing : words.importAll}
        <input
          type="file"
          class="sr-only"
          disabled={busy}
          onChange={({ currentTarget }) => run(() => open(currentTarget))}
        />
      </label>
      <ErrorMessage error={error} />
      {imported && (
        <p class="notice" role="status">
          {words.imported(imported.matches, imported.pads)}
        </p>
      )}
    </>
  );
}
