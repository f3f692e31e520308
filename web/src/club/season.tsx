import { useState } from "preact/hooks";
import { go, Link } from "../browser/route";
import { language, t } from "../i18n";
import { clubWords } from "../i18n/club";
import { api } from "../net/api";
import type { ClubSeason } from "../net/wire";
import { Download } from "../ui/download";
import { ErrorMessage } from "../ui/error-message";
import { NumberField, SelectField, Toggle } from "../ui/fields";
import { Icon, IconButton } from "../ui/icon";
import { useQuery } from "../ui/requests";
import { FormDialog, TextField } from "./parts/form-dialog";
import { dayText, tonight } from "./parts/format";
import { clubPath } from "./parts/route";
import { Standings } from "./parts/standings";
import { Tool } from "./parts/tool";
import type { ClubProps, OrganiserProps } from "./parts/use-club";
import { useChanges, useDialog, useEditAsOpened } from "./parts/use-dialog";

type DialogProps = OrganiserProps & { onClose: () => void };

/** Shows a season's table and its evenings. */
export function Season({ season, ...props }: ClubProps & { season: ClubSeason }) {
  const words = clubWords.value;
  const { token, club, edit } = props;
  const { value, error } = useQuery(() => api.season(token, season.id), `${club.position}`);
  const { open, setOpen, close } = useDialog<"edit" | "season" | "evening">();
  const dialog = edit && { ...props, edit, onClose: close };
  const isCurrent = season === club.seasons.at(-1);
  return (
    <>
      <section class="panel stack paper">
        <div class="heading">
          <h2>
            <bdi class="printed">{club.name}</bdi> {words.season}: <bdi>{season.name}</bdi>
          </h2>
          {edit && (
            <IconButton icon="pencil" label={words.editSeason} onClick={() => setOpen("edit")} />
          )}
        </div>
        <SeasonChoice {...props} season={season} pathOf={(id) => clubPath(token, "season", id)} />
        <ErrorMessage error={error} />
        {season.best_of && <p class="small">{words.bestOfNote(season.best_of)}</p>}
        {!season.with_guests && <p class="small">{words.withoutGuests}</p>}
        {value && (
          <Standings
            club={club}
            lines={value.standings}
            pathOf={(member) => clubPath(token, "member", season.id, member)}
          />
        )}
        {!!value?.standings.length && (
          <div class="tools">
            <button type="button" class="button" onClick={() => print()}>
              <Icon name="print" />
              {words.print}
            </button>
            <Download
              label={t.value.pad.spreadsheet}
              suffix="-season.csv"
              fetch={() => api.seasonSpreadsheet(token, season.id, language.value)}
            />
          </div>
        )}
      </section>
      <section class="panel stack unprinted">
        <h2>{words.evenings}</h2>
        {edit && isCurrent && (
          <div class="tools">
            <Tool icon="people" label={words.newEvening} onClick={() => setOpen("evening")} />
            <Tool icon="flag" label={words.newSeason} onClick={() => setOpen("season")} />
          </div>
        )}
        {value?.evenings.length === 0 && <p class="small">{words.noEvening}</p>}
        <ul class="rows">
          {[...(value?.evenings ?? [])].reverse().map(({ id, date, people, rounds }) => (
            <li key={id}>
              <Link to={clubPath(token, "evening", id)}>
                <strong>{dayText(date)}</strong>
                <span class="small">{words.eveningSize(people, rounds)}</span>
              </Link>
            </li>
          ))}
        </ul>
      </section>
      {dialog && open === "edit" && (
        <EditSeason {...dialog} season={season} isEmpty={value?.evenings.length === 0} />
      )}
      {dialog && open === "season" && <NewSeason {...dialog} />}
      {dialog && open === "evening" && <NewEvening {...dialog} season={season} />}
    </>
  );
}

type ChoiceProps = ClubProps & { season: ClubSeason; pathOf: (season: number) => string };

export function SeasonChoice({ club, season, pathOf }: ChoiceProps) {
  if (club.seasons.length < 2) return null;
  return (
    <div class="unprinted">
      <SelectField
        label={clubWords.value.season}
        value={`${season.id}`}
        options={club.seasons.map(({ id, name }) => [`${id}`, name])}
        onChange={(id) => go(pathOf(Number(id)), "replaceState")}
      />
    </div>
  );
}

function EditSeason({ isEmpty, ...props }: DialogProps & { season: ClubSeason; isEmpty: boolean }) {
  const words = clubWords.value;
  const { club, edit, onClose } = props;
  const [{ id: season, ...form }, change] = useChanges(props.season);
  const removable = isEmpty && club.seasons.length > 1;
  return (
    <FormDialog
      title={words.editSeason}
      onSave={() => edit({ type: "season", season, ...form })}
      remove={removable && [words.deleteSeason, () => edit({ type: "remove_season", season })]}
      onClose={onClose}
    >
      <TextField label={words.seasonName} value={form.name} onChange={(name) => change({ name })} />
      <NumberField
        label={words.bestOf}
        value={form.best_of}
        range={[1, 999]}
        empty={words.allEvenings}
        onChange={(best_of) => change({ best_of })}
      />
      <Toggle
        label={words.withGuests}
        value={form.with_guests}
        onChange={(with_guests) => change({ with_guests })}
      />
    </FormDialog>
  );
}

function NewSeason(props: DialogProps) {
  const words = clubWords.value;
  const edit = useEditAsOpened(props);
  const [name, setName] = useState("");
  const save = () =>
    edit({ type: "add_season", name }).then(() =>
      go(clubPath(props.token, "season"), "replaceState"),
    );
  return (
    <FormDialog title={words.newSeason} onSave={save} onClose={props.onClose}>
      <TextField label={words.seasonName} value={name} onChange={setName} />
      <p class="small">{words.aboutNewSeason}</p>
    </FormDialog>
  );
}

/** Begins an evening on any date, so that one that was kept on paper can be entered later. */
function NewEvening({ season, ...props }: DialogProps & { season: ClubSeason }) {
  const words = clubWords.value;
  const { token } = props;
  const edit = useEditAsOpened(props);
  const [date, setDate] = useState(tonight);
  const save = async () => {
    await edit({ type: "add_evening", date });
    // The evening is stored by now, so a failure here must not invite a second try.
    const listed = await api.season(token, season.id).catch(() => null);
    const added = listed?.evenings.filter((each) => each.date === date).at(-1);
    go(clubPath(token, "evening", added?.id));
  };
  return (
    <FormDialog title={words.newEvening} onSave={save} onClose={props.onClose}>
      <TextField type="date" label={words.date} value={date} onChange={setDate} />
    </FormDialog>
  );
}
