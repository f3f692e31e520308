import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Link } from "../net/wire";

/** Copies the text. `select` must select it where the page shows it. */
export function CopyButton({ text, select }: { text: string; select: () => void }) {
  const [copied, setCopied] = useState(false);
  const copy = () => {
    select();
    // Over plain HTTP there is no navigator.clipboard, and only the old way works.
    if (navigator.clipboard) navigator.clipboard.writeText(text).then(() => setCopied(true));
    else setCopied(document.execCommand("copy"));
  };
  return (
    <button type="button" class="button primary" aria-live="polite" onClick={copy}>
      {copied ? t.value.copied : t.value.copy}
    </button>
  );
}

export function CopyLink({ url }: { url: string }) {
  const words = t.value;
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="copy">
      <input
        ref={field}
        type="text"
        readOnly
        value={url}
        aria-label={words.link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <CopyButton text={url} select={() => field.current?.select()} />
    </div>
  );
}

/** Shows a link for another device, with its QR code. */
export function ShareLink({ link, about }: { link: Link; about: string }) {
  const words = t.value;
  return (
    <div class="ticket">
      <img class="qr" src={link.qr} alt={words.qrCode} />
      <div class="stack">
        <p>{about}</p>
        <CopyLink url={link.url} />
        {link.loopback && (
          <p class="notice small">
            {words.loopbackOnly} <code>ginromi serve --lan</code> {words.or}{" "}
            <code>make run ARGS=--lan</code>
          </p>
        )}
      </div>
    </div>
  );
}
