import { useState } from "preact/hooks";
import { go } from "../browser/route";
import { clubWords } from "../i18n/club";
import { clubRemoval, RemoveDialog } from "../lists/remove";
import { RulesInForce } from "../rules/in-force";
import { parseRules, RulesPicker, rulesText } from "../rules/picker";
import { useRulesForm } from "../rules/use-form";
import { ErrorMessage } from "../ui/error-message";
import { IconButton } from "../ui/icon";
import { Links } from "./links";
import { FormDialog, TextField } from "./parts/form-dialog";
import { Tool } from "./parts/tool";
import type { ClubProps, OrganiserProps } from "./parts/use-club";
import { useDialog, useEditAsOpened } from "./parts/use-dialog";

/** Shows the club's name and rules, its links, and the way to delete it. */
export function Settings(props: ClubProps) {
  const words = clubWords.value;
  const { token, club, edit } = props;
  const { open, setOpen, close } = useDialog<"edit" | "remove">();
  const isOwner = club.role === "owner";
  return (
    <>
      {edit && !STANDALONE && <Links token={token} isOwner={isOwner} />}
      <section class="panel stack">
        <div class="heading">
          <h2>{words.nameAndRules}</h2>
          {edit && (
            <IconButton icon="pencil" label={words.nameAndRules} onClick={() => setOpen("edit")} />
          )}
        </div>
        <RulesInForce rules={club.rules} />
        {STANDALONE && <p class="small">{words.needsServer}</p>}
        {isOwner && <Tool icon="bin" label={words.deleteClub} onClick={() => setOpen("remove")} />}
      </section>
      {edit && open === "edit" && <EditSettings {...props} edit={edit} onClose={close} />}
      {open === "remove" && (
        <RemoveDialog
          {...clubRemoval({ name: token, role: club.role })}
          what={club.name}
          onRemoved={() => go("/club", "replaceState")}
          onClose={close}
        />
      )}
    </>
  );
}

function EditSettings(props: OrganiserProps & { onClose: () => void }) {
  const words = clubWords.value;
  const { club, onClose } = props;
  const edit = useEditAsOpened(props);
  const [name, setName] = useState(club.name);
  const { loaded, error } = useRulesForm(() => parseRules(club.rules_text));
  const rules = loaded ? rulesText(loaded.form) : club.rules_text;
  return (
    <FormDialog
      title={words.nameAndRules}
      onSave={() => edit({ type: "settings", name, rules })}
      onClose={onClose}
    >
      <TextField label={words.clubName} value={name} onChange={setName} />
      {loaded && <RulesPicker setup={loaded.setup} choice={loaded.form} onChange={loaded.update} />}
      <ErrorMessage error={error} />
      <p class="small">{words.aboutRules}</p>
    </FormDialog>
  );
}
