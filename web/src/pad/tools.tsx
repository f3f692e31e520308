import { useId, useState } from "preact/hooks";
import { language, t } from "../i18n";
import { api } from "../net/api";
import type { PadView } from "../net/wire";
import { Dialog } from "../ui/dialog";
import { Download } from "../ui/download";
import { ErrorMessage } from "../ui/error-message";
import { Icon } from "../ui/icon";
import { useMutation, useQuery } from "../ui/requests";
import { ShareLink } from "../ui/share-link";
import type { EditPad } from "./entry/end-deal";
import { sending, Unanswered, unanswered, useLateRefusal } from "./entry/unanswered";
import { NameFields, namesOrDefaults } from "./names";

interface ToolsProps {
  token: string;
  pad: PadView;
  onEdit: EditPad;
}

export function Tools({ token, pad, onEdit }: ToolsProps) {
  const words = t.value.pad;
  const [open, setOpen] = useState<"follow" | "names" | null>(null);
  // A late answer must not close a dialog that was opened since.
  const close = () => setOpen((now) => (now === open ? null : now));
  return (
    <div class="tools">
      {!STANDALONE && (
        <button type="button" class="button" onClick={() => setOpen("follow")}>
          <Icon name="phone" />
          {words.follow}
        </button>
      )}
      <button type="button" class="button" onClick={() => print()}>
        <Icon name="print" />
        {words.print}
      </button>
      {pad.can_write && (
        <button type="button" class="button" onClick={() => setOpen("names")}>
          <Icon name="pencil" />
          {words.names}
        </button>
      )}
      <Download
        label={words.spreadsheet}
        suffix=".csv"
        fetch={() => api.spreadsheet(token, language.value)}
      />
      {STANDALONE && <p class="small needs-server">{t.value.standalone.noFollow}</p>}
      {open === "follow" && <Follow token={token} onClose={close} />}
      {open === "names" && <Rename names={pad.names} onEdit={onEdit} onClose={close} />}
    </div>
  );
}

function Follow({ token, onClose }: { token: string; onClose: () => void }) {
  const words = t.value.pad;
  const { value: link, error } = useQuery(() => api.followLink(token), token);
  return (
    <Dialog title={words.follow} onClose={onClose}>
      {link && <ShareLink link={link} about={words.aboutFollow} />}
      <ErrorMessage error={error} />
    </Dialog>
  );
}

function Rename(props: { names: string[]; onEdit: EditPad; onClose: () => void }) {
  const words = t.value.pad;
  const form = useId();
  const [names, setNames] = useState(props.names);
  const { run, error } = useMutation();
  const refused = useLateRefusal();
  const save = (event: Event) => {
    event.preventDefault();
    if (sending.value) return;
    run(() =>
      props.onEdit({ type: "names", names: namesOrDefaults(names) }).then(props.onClose, refused),
    );
  };
  const footer = (
    <button type="submit" form={form} class="button primary" aria-disabled={sending.value}>
      {words.write}
    </button>
  );
  return (
    <Dialog title={words.names} onClose={props.onClose} footer={footer}>
      <Unanswered />
      <form id={form} class="stack" inert={unanswered.value} onSubmit={save}>
        <NameFields names={names} onChange={setNames} />
        <ErrorMessage error={error} />
      </form>
    </Dialog>
  );
}
