import { useRef, useState } from "preact/hooks";
import type { ClubChange } from "../../net/wire";
import type { OrganiserProps } from "./use-club";

/** Holds which of a screen's dialogs is open. */
export function useDialog<T>() {
  const [open, setOpen] = useState<T | null>(null);
  // A late answer must not close a dialog that was opened since.
  const close = () => setOpen((now) => (now === open ? null : now));
  return { open, setOpen, close };
}

/**
 * Gives a dialog's way to edit, which counts as seen only what was there when it opened. A refusal
 * shows the club as it is now, so a second try goes through.
 */
export function useEditAsOpened({ club, edit }: Pick<OrganiserProps, "club" | "edit">) {
  const seen = useRef<number | undefined>(club.position);
  seen.current ??= club.position;
  return (change: ClubChange["edit"]) =>
    edit(change, seen.current).catch((cause) => {
      seen.current = undefined;
      throw cause;
    });
}

/** Holds a form whose untouched fields follow `stored`, so that saving undoes nobody's change. */
export function useChanges<T extends object>(stored: T) {
  const [changes, setChanges] = useState<Partial<T>>({});
  const change = (part: Partial<T>) => setChanges({ ...changes, ...part });
  return [{ ...stored, ...changes }, change] as const;
}
