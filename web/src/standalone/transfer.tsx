/** Exports the device's matches, pads, clubs and answers to a file, and imports such a file. */

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { api } from "../net/api";
import { Refusal, refusalOf } from "../net/request";
import type { Imported } from "../net/wire";
import { refreshLists } from "../saved/lists";
import { Download } from "../ui/download";
import { ErrorMessage } from "../ui/error-message";
import { Icon } from "../ui/icon";
import { useMutation } from "../ui/requests";

const MAX_EXPORT_BYTES = 50_000_000;

export function Export() {
  return <Download label={t.value.standalone.exportAll} suffix=".json" fetch={api.exportAll} />;
}

export function Import({ onChosen }: { onChosen?: () => void }) {
  const words = t.value.standalone;
  const { run, busy, error } = useMutation();
  const [imported, setImported] = useState<Imported | null>(null);
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    onChosen?.();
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
          {words.imported(imported)}
        </p>
      )}
    </>
  );
}
