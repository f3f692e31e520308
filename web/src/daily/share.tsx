import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { CopyButton } from "../ui/share-link";

/** Opens the system's share sheet, or else shows the text to copy. Without a text it is disabled. */
export function ShareButton({ text }: { text: string | null }) {
  const [copying, setCopying] = useState(false);
  const share = (text: string) => {
    const sharing = navigator.share?.({ text });
    // Over plain HTTP there is no share sheet, and many computers have none at all.
    if (!sharing) setCopying(true);
    // These two errors mean that the player has closed the sheet, or that it is open already.
    sharing?.catch(({ name }) => setCopying(!["AbortError", "InvalidStateError"].includes(name)));
  };
  return (
    <>
      <button
        type="button"
        class="button primary share"
        aria-disabled={!text}
        onClick={() => text && share(text)}
      >
        <Icon name="upload" />
        {t.value.daily.share}
      </button>
      {copying && text && <CopyDialog text={text} onClose={() => setCopying(false)} />}
    </>
  );
}

function CopyDialog({ text, onClose }: { text: string; onClose: () => void }) {
  const shown = useRef<HTMLParagraphElement>(null);
  const select = () => shown.current && getSelection()?.selectAllChildren(shown.current);
  const footer = <CopyButton text={text} select={select} />;
  return (
    <Dialog title={t.value.daily.share} onClose={onClose} footer={footer}>
      <p ref={shown} class="shared-text">
        {text}
      </p>
    </Dialog>
  );
}
