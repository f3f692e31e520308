import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";

/** Opens a dialog with what only some players ask for: the arithmetic, the marks and the seeds. */
export function Details({ children }: { children: ComponentChildren }) {
  const label = t.value.finish.details;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button open-details"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="list" />
        {label}
      </button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <div class="stack details">{children}</div>
        </Dialog>
      )}
    </>
  );
}
