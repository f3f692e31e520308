import { useState } from "preact/hooks";
import { clubWords } from "../i18n/club";
import { IconButton } from "../ui/icon";
import { FormDialog } from "./parts/form-dialog";
import { dayText } from "./parts/format";
import type { OrganiserProps } from "./parts/use-club";
import { useEditAsOpened } from "./parts/use-dialog";

/** An undo cannot be redone, and may be of another organiser's change, so it says what it is first. */
export function Undo(props: OrganiserProps) {
  const [open, setOpen] = useState(false);
  const show = props.club.undo && (() => setOpen(true));
  return (
    <>
      <IconButton icon="undo" label={clubWords.value.undo} onClick={show} />
      {open && <Question {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Question({ onClose, ...props }: OrganiserProps & { onClose: () => void }) {
  const words = clubWords.value;
  const edit = useEditAsOpened(props);
  const changes: Record<string, string> = words.changes;
  const { type = "", names = [], date } = props.club.undo ?? {};
  return (
    <FormDialog
      title={words.undoTitle}
      saveLabel={words.undo}
      onSave={() => edit({ type: "undo" })}
      onClose={onClose}
    >
      <p>
        {changes[type]}
        {names.map((name, at) => [at ? ", " : ": ", <bdi key={name}>{name}</bdi>])}
      </p>
      {date && <p class="small">{dayText(date)}</p>}
    </FormDialog>
  );
}
