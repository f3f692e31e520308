/** Takes a pasted list of names, and shows how it was understood. */

import { useState } from "preact/hooks";
import { load, remove, save } from "../../browser/storage";
import { TYPING_MS } from "../../cards/typed";
import { clubWords } from "../../i18n/club";
import { api } from "../../net/api";
import type { EveningView, PastedName } from "../../net/wire";
import { ErrorMessage } from "../../ui/error-message";
import { Toggle } from "../../ui/fields";
import { useQuery } from "../../ui/requests";
import { FormDialog } from "./form-dialog";
import { nameIn } from "./format";
import type { OrganiserProps } from "./use-club";
import { useEditAsOpened } from "./use-dialog";

const LONGEST_PASTE = 20_000;
const MOST_ROWS = 18;

interface NamesProps {
  text: string;
  onChange: (text: string) => void;
  found: ReturnType<typeof useNames>;
}

export function useNames(text: string, read: () => Promise<PastedName[]>, key = "") {
  const tooLong = text.length > LONGEST_PASTE;
  const query = useQuery(text.trim() && !tooLong ? read : null, key + text, {
    debounce: TYPING_MS,
  });
  return { names: query.value ?? [], error: query.error, tooLong };
}

export function NamesField({ text, onChange, found }: NamesProps) {
  const words = clubWords.value;
  const fresh = found.names.filter(({ member }) => member === null);
  return (
    <>
      <label class="field">
        <span>{words.paste}</span>
        <textarea
          rows={Math.min(text.split("\n").length + 3, MOST_ROWS)}
          value={text}
          placeholder={words.pasteHint}
          spellcheck={false}
          autocapitalize="words"
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </label>
      <ErrorMessage error={found.error} />
      {found.tooLong && (
        <p class="error" role="alert">
          {words.pasteTooLong}
        </p>
      )}
      {fresh.length > 0 && (
        <p class="understood">
          <span class="small">{words.understood(fresh.length)}</span>
          {fresh.map(({ name }) => (
            <bdi key={name}>{name}</bdi>
          ))}
        </p>
      )}
    </>
  );
}

type AddPeopleProps = OrganiserProps & { evening?: EveningView; onClose: () => void };

/** Adds people to the roster. At an evening, everybody in the list is ticked as present too. */
export function AddPeople({ token, club, evening, onClose, ...props }: AddPeopleProps) {
  const words = clubWords.value;
  const edit = useEditAsOpened({ club, edit: props.edit });
  const [text, setText] = useState(() => load<string>("club-names") ?? "");
  const [guest, setGuest] = useState(false);
  const [namesakes, setNamesakes] = useState<string[]>([]);
  const read = () => api.matchNames(token, { text });
  const found = useNames(text, read, `${club.members.length}`);
  const known = found.names.filter(({ member }) => member !== null);
  const add = async () => {
    const all = await read();
    const isNew = ({ name, member }: PastedName) => member === null || namesakes.includes(name);
    const names = all.filter(isNew).map(({ name }) => name);
    const known = all.flatMap((each) => (isNew(each) ? [] : (each.member ?? [])));
    await edit({ type: "add_members", names, known, guest, evening: evening?.id ?? null });
    remove("club-names");
  };
  const change = (next: string) => {
    setText(next);
    save("club-names", next);
  };
  const toggle = (name: string, on: boolean) =>
    setNamesakes(on ? [...namesakes, name] : namesakes.filter((each) => each !== name));
  return (
    <FormDialog
      title={words.addPeople}
      saveLabel={words.add}
      onSave={() => !found.tooLong && add()}
      onClose={onClose}
    >
      <NamesField text={text} onChange={change} found={found} />
      <Toggle label={words.asGuests} value={guest} onChange={setGuest} />
      {known.length > 0 && <p class="small">{words.known}</p>}
      {known.map(({ name, member }) => (
        <Toggle
          key={name}
          label={words.namesake(nameIn(club, member ?? 0))}
          value={namesakes.includes(name)}
          onChange={(on) => toggle(name, on)}
        />
      ))}
    </FormDialog>
  );
}
