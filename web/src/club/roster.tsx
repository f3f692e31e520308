import { Link } from "../browser/route";
import { clubWords } from "../i18n/club";
import type { ClubMember } from "../net/wire";
import { Toggle } from "../ui/fields";
import { IconButton } from "../ui/icon";
import { FormDialog, TextField } from "./parts/form-dialog";
import { byName } from "./parts/format";
import { AddPeople } from "./parts/names";
import { clubPath } from "./parts/route";
import { Tool } from "./parts/tool";
import type { ClubProps, EditClub } from "./parts/use-club";
import { useChanges, useDialog } from "./parts/use-dialog";

/** Lists the club's members. Each leads to their results. */
export function Roster(props: ClubProps) {
  const words = clubWords.value;
  const { token, club, edit } = props;
  const { open, setOpen, close } = useDialog<"add" | ClubMember>();
  const members = byName(club.members);
  const former = members.filter((each) => each.former);
  const list = (shown: ClubMember[]) => (
    <ul class="rows roster">
      {shown.map((member) => (
        <li key={member.id}>
          <Link to={clubPath(token, "member", club.seasons.at(-1)?.id ?? 0, member.id)}>
            <bdi>{member.name}</bdi> {member.guest && <span class="small">{words.guest}</span>}
          </Link>
          {edit && (
            <IconButton
              icon="pencil"
              label={words.editMember(member.name)}
              onClick={() => setOpen(member)}
            />
          )}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <section class="panel stack">
        <div class="heading">
          <h2>{words.tabs.members}</h2>
          {edit && <Tool icon="people" label={words.addPeople} onClick={() => setOpen("add")} />}
        </div>
        {members.length ? list(members.filter((each) => !each.former)) : <p>{words.noMembers}</p>}
      </section>
      {former.length > 0 && (
        <section class="panel stack">
          <h2>{words.formerMembers}</h2>
          {list(former)}
        </section>
      )}
      {edit && open === "add" && <AddPeople {...props} edit={edit} onClose={close} />}
      {edit && open && open !== "add" && (
        <EditMember
          member={members.find(({ id }) => id === open.id) ?? open}
          edit={edit}
          onClose={close}
        />
      )}
    </>
  );
}

function EditMember(props: { member: ClubMember; edit: EditClub; onClose: () => void }) {
  const words = clubWords.value;
  const { edit, onClose } = props;
  const before = props.member;
  const [{ id: member, ...form }, change] = useChanges(before);
  return (
    <FormDialog
      title={before.name}
      onSave={() => edit({ type: "member", member, ...form })}
      remove={!before.former && [words.removeMember, () => edit({ type: "remove_member", member })]}
      onClose={onClose}
    >
      <TextField label={words.name} value={form.name} onChange={(name) => change({ name })} />
      <Toggle label={words.isGuest} value={form.guest} onChange={(guest) => change({ guest })} />
      {before.former ? (
        <Toggle
          label={words.isFormer}
          value={form.former}
          onChange={(former) => change({ former })}
        />
      ) : (
        <p class="small">{words.aboutRemoving}</p>
      )}
    </FormDialog>
  );
}
