import { load, remove, save } from "../browser/storage";
import { t } from "../i18n";
import { clubWords } from "../i18n/club";
import { PageLayout } from "../layout/page-layout";
import { List } from "../lists/list";
import { clubRow } from "../lists/rows";
import { api } from "../net/api";
import type { Setup } from "../net/wire";
import { Failure } from "../play/next-step";
import { type RulesChoice, RulesPicker, restoreRules, rulesText } from "../rules/picker";
import { type RulesForm, useRulesForm } from "../rules/use-form";
import { useLists } from "../saved/lists";
import { keepClub } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { useMutation } from "../ui/requests";
import { TextField } from "./parts/form-dialog";
import { today } from "./parts/format";
import { NamesField, useNames } from "./parts/names";
import { clubPath } from "./parts/route";

const DRAFT = "club-draft";

type FormValues = RulesChoice & { name: string; names: string; key: string };

/** Lists the player's clubs, and starts a new one. */
export function NewClub() {
  const { loaded, match, error } = useRulesForm(savedForm, (form) => save(DRAFT, form));
  const clubs = useLists()?.clubs ?? [];
  return (
    <PageLayout class="new-pad new-club" title={clubWords.value.title} match={match}>
      <List title={t.value.player.clubs} rows={clubs.map(clubRow)} />
      {loaded ? <Form {...loaded} /> : <Failure error={error} />}
    </PageLayout>
  );
}

const newKey = () =>
  [...crypto.getRandomValues(new Uint32Array(6))]
    .map((part) => part.toString(16).padStart(8, "0"))
    .join("");

function savedForm(setup: Setup): FormValues {
  const draft = load<FormValues>(DRAFT);
  return { name: "", names: "", key: newKey(), ...draft, ...restoreRules(setup, draft) };
}

function Form({ setup, form, ...props }: RulesForm<FormValues>) {
  const words = clubWords.value;
  const { run, busy, error, go } = useMutation();
  // The same form again, after a lost answer, makes no second club. A changed form is another one.
  const update = (change: Partial<FormValues>) => props.update({ ...change, key: newKey() });
  const read = () => api.readNames({ text: form.names });
  const found = useNames(form.names, read);
  const start = (event: Event) => {
    event.preventDefault();
    if (found.tooLong) return;
    run(async () => {
      const { token } = await api.newClub({
        key: form.key,
        name: form.name.trim() || words.defaultName,
        rules: rulesText(form),
        season: today().slice(0, 4),
        members: (await read()).map(({ name }) => name),
      });
      keepClub(token);
      remove(DRAFT);
      go(clubPath(token));
    });
  };
  return (
    <form class="panel new-match stack" aria-label={words.newClub} onSubmit={start}>
      <h2>{words.newClub}</h2>
      <p>{words.about}</p>
      <TextField
        label={words.clubName}
        value={form.name}
        placeholder={words.defaultName}
        onChange={(name) => update({ name })}
      />
      <NamesField text={form.names} onChange={(names) => update({ names })} found={found} />
      <RulesPicker setup={setup} choice={form} onChange={update} />
      <ErrorMessage error={error} />
      <button type="submit" class="button primary large">
        {busy ? t.value.preparing : words.create}
      </button>
    </form>
  );
}
