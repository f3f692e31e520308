import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Dialog } from "./dialog";
import { ErrorMessage } from "./error-message";
import { Icon } from "./icon";
import { useMutation } from "./requests";
import { datedFile, type Suffix, saveFile } from "./save-file";

interface DownloadProps {
  label: string;
  suffix: Suffix;
  fetch: () => Promise<Blob>;
}

export function Download({ label, suffix, fetch }: DownloadProps) {
  const words = t.value;
  const { run, error } = useMutation();
  const [waiting, setWaiting] = useState<File | null>(null);
  const download = async () => {
    const file = datedFile(await fetch(), suffix);
    if (!(await saveFile(file))) setWaiting(file);
  };
  const close = () => setWaiting(null);
  const save = (
    <button
      type="button"
      class="button primary"
      onClick={() => waiting && saveFile(waiting, { tapped: true }).then(close)}
    >
      {words.saveFile}
    </button>
  );
  return (
    <>
      <button type="button" class="button" onClick={() => run(download)}>
        <Icon name="download" />
        {label}
      </button>
      <ErrorMessage error={error} />
      {waiting && (
        <Dialog title={words.fileReady} onClose={close} footer={save}>
          <code>{waiting.name}</code>
        </Dialog>
      )}
    </>
  );
}
