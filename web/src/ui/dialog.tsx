import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../browser/history";
import { t } from "../i18n";
import { IconButton } from "./icon";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** The footer stays visible while the rest scrolls. */
  footer?: ComponentChildren;
}

/** The dialog is open for as long as it is rendered. */
export function Dialog({ title, onClose, children, footer }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const pressedOutside = useRef(false);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  const cancel = (event: Event) => {
    event.preventDefault();
    onClose();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the key for a click outside is Esc, in onCancel
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onCancel={cancel}
      // It stays open until the click, which would otherwise land on what lies beneath.
      onPointerDown={({ target }) => {
        pressedOutside.current = target === dialog.current;
      }}
      onClick={({ target }) => pressedOutside.current && target === dialog.current && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t.value.close} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  /** The risky step cannot be undone, so the safe one has the focus. */
  risky: [label: string, act: () => void];
  safe: [label: string, act: () => void];
  onClose: () => void;
  children?: ComponentChildren;
}

export function Confirm({ title, text, risky, safe, onClose, children }: ConfirmProps) {
  const footer = (
    <>
      <button type="button" class="button" onClick={risky[1]}>
        {risky[0]}
      </button>
      <button type="button" class="button primary" autofocus onClick={safe[1]}>
        {safe[0]}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p>{text}</p>
      {children}
    </Dialog>
  );
}
