import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { useCopy } from "../ui/share-link";

/** Shares the text by the system's sheet, or else shows it for copying. It waits for null. */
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
  const title = t.value.daily.share;
  const { field, button } = useCopy<HTMLTextAreaElement>(text);
  return (
    <Dialog title={title} onClose={onClose} footer={button}>
      <textarea
        ref={field}
        class="shared-text"
        readOnly
        value={text}
        rows={text.split("\n").length + 1}
        aria-label={title}
      />
    </Dialog>
  );
}
