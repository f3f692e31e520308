import { useState } from "preact/hooks";
import { go, Link } from "../../browser/route";
import { language, t } from "../../i18n";
import { clubWords } from "../../i18n/club";
import { api } from "../../net/api";
import type { EveningView } from "../../net/wire";
import { Empty } from "../../play/next-step";
import { Download } from "../../ui/download";
import { ErrorMessage } from "../../ui/error-message";
import { SelectField } from "../../ui/fields";
import { Icon, IconButton } from "../../ui/icon";
import { useMutation } from "../../ui/requests";
import { FormDialog, TextField } from "../parts/form-dialog";
import { dayText, today, tonight } from "../parts/format";
import { clubPath } from "../parts/route";
import { hasResults, Standings } from "../parts/standings";
import type { ClubProps, OrganiserProps } from "../parts/use-club";
import { useDialog, useEditAsOpened } from "../parts/use-dialog";
import { Attendance } from "./attendance";
import { Rounds } from "./rounds";

/** Shows one evening. It is `chosen` if the address names it, and otherwise the latest. */
export function Evening({ chosen, ...props }: ClubProps & { chosen: boolean }) {
  const words = clubWords.value;
  const { token, club, edit } = props;
  const { evening } = club;
  const { open, setOpen, close } = useDialog<"edit">();
  const latest = (
    <Link to={clubPath(token)} class="button">
      {words.toLatest}
    </Link>
  );
  if (!evening)
    return (
      <Empty icon="people">
        <p>{chosen ? words.eveningGone : words.noEvening}</p>
        {chosen ? latest : edit && <StartEvening {...props} edit={edit} />}
      </Empty>
    );
  const isOver = evening.date < tonight();
  return (
    <>
      <div class="stack">
        {edit && isOver && !chosen && <StartEvening {...props} edit={edit} />}
        <section class="panel stack">
          <div class="heading">
            <h2>{dayText(evening.date)}</h2>
            {edit && (
              <IconButton icon="pencil" label={words.editEvening} onClick={() => setOpen("edit")} />
            )}
          </div>
          {chosen && !evening.is_latest && (
            <p class="notice earlier">
              {words.earlierEvening} {latest}
            </p>
          )}
          {edit && <Attendance key={evening.id} {...props} edit={edit} evening={evening} />}
          <Rounds key={`rounds ${evening.id}`} {...props} evening={evening} />
        </section>
      </div>
      <section class="panel stack">
        <h2>{words.standings}</h2>
        <Standings
          club={club}
          lines={evening.standings}
          pathOf={(member) => clubPath(token, "member", evening.season, member)}
        />
        <div class="tools">
          <Link to={clubPath(token, "screen", chosen ? evening.id : undefined)} class="button">
            <Icon name="chart" />
            {words.largeScreen}
          </Link>
          {hasResults(evening.standings) && (
            <Download
              label={t.value.pad.spreadsheet}
              suffix={evening.date === today() ? "-evening.csv" : `-evening-${evening.date}.csv`}
              fetch={() => api.eveningSpreadsheet(token, evening.id, language.value)}
            />
          )}
        </div>
      </section>
      {edit && open && <EditEvening {...props} edit={edit} evening={evening} onClose={close} />}
    </>
  );
}

/** The button that had the focus is gone once the evening has begun. */
const focusAttendance = () =>
  setTimeout(() => document.querySelector<HTMLElement>(".attendance summary")?.focus());

function StartEvening({ edit }: OrganiserProps) {
  const { run, error } = useMutation();
  const start = () =>
    run(() => edit({ type: "add_evening", date: tonight() }).then(focusAttendance));
  return (
    <>
      <ErrorMessage error={error} />
      <button type="button" class="button primary large" data-guarded onClick={start}>
        {clubWords.value.startEvening}
      </button>
    </>
  );
}

function EditEvening(props: OrganiserProps & { evening: EveningView; onClose: () => void }) {
  const words = clubWords.value;
  const { token, club, onClose } = props;
  const edit = useEditAsOpened(props);
  const [form, setForm] = useState(props.evening);
  const [deleting, setDeleting] = useState(false);
  const { id: evening, date, season } = form;
  // The change may make another evening the latest.
  const save = () =>
    edit({ type: "evening", evening, date, season }).then(() =>
      go(clubPath(token, "evening", evening), "replaceState"),
    );
  const remove = () =>
    edit({ type: "remove_evening", evening }).then(() => go(clubPath(token, "season", season)));
  const ask = () => {
    setDeleting(true);
    return false as const;
  };
  if (deleting)
    return (
      <FormDialog
        key="delete"
        title={`${words.deleteEvening}: ${dayText(props.evening.date)}`}
        saveLabel={t.value.player.delete}
        onSave={remove}
        onClose={onClose}
      >
        <p>{words.deleteEveningText}</p>
      </FormDialog>
    );
  return (
    <FormDialog
      title={words.editEvening}
      onSave={save}
      remove={[words.deleteEvening, ask]}
      onClose={onClose}
    >
      <TextField
        type="date"
        label={words.date}
        value={date}
        onChange={(date) => setForm({ ...form, date })}
      />
      {club.seasons.length > 1 && (
        <SelectField
          label={words.season}
          value={`${season}`}
          options={club.seasons.map(({ id, name }) => [`${id}`, name])}
          onChange={(id) => setForm({ ...form, season: Number(id) })}
        />
      )}
    </FormDialog>
  );
}
