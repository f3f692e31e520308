import { ErrorMessage } from "./error-message";
import { Icon } from "./icon";
import { useMutation } from "./requests";

interface DownloadProps {
  label: string;
  /** The end of the file's name, after `ginromi-` and the date. It includes the extension. */
  suffix: string;
  fetch: () => Promise<Blob>;
}

export function Download({ label, suffix, fetch }: DownloadProps) {
  const { run, error } = useMutation();
  const download = async () => {
    const href = URL.createObjectURL(await fetch());
    const download = `ginromi-${new Date().toISOString().slice(0, 10)}${suffix}`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return (
    <>
      <button type="button" class="button" onClick={() => run(download)}>
        <Icon name="download" />
        {label}
      </button>
      <ErrorMessage error={error} />
    </>
  );
}
