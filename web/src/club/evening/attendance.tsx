import { useEffect, useState } from "preact/hooks";
import { clubWords } from "../../i18n/club";
import { type Refusal, refusalOf } from "../../net/request";
import type { EveningView } from "../../net/wire";
import { ErrorMessage } from "../../ui/error-message";
import { byName } from "../parts/format";
import { AddPeople } from "../parts/names";
import { Tool } from "../parts/tool";
import type { OrganiserProps } from "../parts/use-club";
import { useDialog } from "../parts/use-dialog";

/** Lets the organiser tick who is here. A tick shows once it is stored. */
export function Attendance({ evening, ...props }: OrganiserProps & { evening: EveningView }) {
  const words = clubWords.value;
  const { open, setOpen, close } = useDialog<"add">();
  const [error, setError] = useState<Refusal | null>(null);
  const [waiting, setWaiting] = useState<number[]>([]);
  const rounds = evening.rounds.length;
  const [shown, setShown] = useState(!rounds);
  useEffect(() => setShown(!rounds), [rounds]);
  const isHere = (id: number) => evening.present.includes(id);
  const listed = byName(props.club.members.filter(({ id, former }) => !former || isHere(id)));
  const absent = listed.filter(({ id, guest }) => !guest && !isHere(id)).map(({ id }) => id);
  // Several taps may be on their way at once, and each waits for the one before.
  const note = async (members: number[], present: boolean) => {
    setError(null);
    setWaiting((all) => [...all, ...members]);
    await props
      .edit({ type: "attend", evening: evening.id, members, present })
      .catch((cause) => setError(refusalOf(cause)));
    setWaiting((all) => all.filter((id) => !members.includes(id)));
  };
  return (
    <details
      class="attendance"
      open={shown}
      onToggle={({ currentTarget }) => setShown(currentTarget.open)}
    >
      <summary>{words.here(evening.present.length)}</summary>
      <div class="stack">
        <p class="small">{listed.length ? words.aboutAttendance : words.noMembers}</p>
        <div class="ticks">
          {listed.map(({ id, name, guest }) => (
            <button
              key={id}
              type="button"
              aria-pressed={isHere(id)}
              aria-busy={waiting.includes(id)}
              data-single-tap
              onClick={() => waiting.includes(id) || note([id], !isHere(id))}
            >
              <span>
                <bdi>{name}</bdi> {guest && <span class="small">{words.guest}</span>}
              </span>
            </button>
          ))}
        </div>
        <ErrorMessage error={error} />
        <div class="tools">
          <button
            type="button"
            class="button"
            aria-disabled={!absent.length}
            onClick={() => absent.length && note(absent, true)}
          >
            {words.everybody}
          </button>
          <Tool icon="people" label={words.addPeople} onClick={() => setOpen("add")} />
        </div>
      </div>
      {open && <AddPeople {...props} evening={evening} onClose={close} />}
    </details>
  );
}
