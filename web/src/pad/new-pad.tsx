import { load, save } from "../browser/storage";
import { t } from "../i18n";
import { PageLayout } from "../layout/page-layout";
import { List } from "../lists/list";
import { padRow } from "../lists/rows";
import { api } from "../net/api";
import type { Setup } from "../net/wire";
import { Failure } from "../play/next-step";
import { type RulesChoice, RulesPicker, restoreRules, rulesText } from "../rules/picker";
import { type RulesForm, useRulesForm } from "../rules/use-form";
import { useLists } from "../saved/lists";
import { keepPad } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { useMutation } from "../ui/requests";
import { NameFields, namesOrDefaults } from "./names";

type FormValues = RulesChoice & { names: string[] };

export function NewPad() {
  const words = t.value;
  const { loaded, match, error } = useRulesForm(savedForm);
  const pads = useLists()?.pads ?? [];
  return (
    <PageLayout class="new-pad" title={words.pad.title} match={match}>
      {loaded ? <Form {...loaded} /> : <Failure error={error} />}
      <List title={words.pad.earlier} rows={pads.map(padRow)} />
    </PageLayout>
  );
}

function savedForm(setup: Setup): FormValues {
  const last = load<FormValues>("pad-wishes");
  return { ...restoreRules(setup, last), names: last?.names ?? ["", ""] };
}

function Form({ setup, form, update }: RulesForm<FormValues>) {
  const words = t.value;
  const { run, busy, error, go } = useMutation();
  const start = (event: Event) => {
    event.preventDefault();
    run(async () => {
      const names = namesOrDefaults(form.names);
      const { key } = await api.newPad({ names, rules: rulesText(form), dealer: null });
      save("pad-wishes", form);
      keepPad(key);
      go(`/pad#${key}`);
    });
  };
  return (
    <form class="panel new-match stack" aria-label={words.pad.newPad} onSubmit={start}>
      <p>{words.pad.about}</p>
      <NameFields names={form.names} onChange={(names) => update({ names })} />
      <RulesPicker setup={setup} choice={form} onChange={update} />
      <ErrorMessage error={error} />
      <button type="submit" class="button primary large">
        {busy ? words.preparing : words.pad.start}
      </button>
    </form>
  );
}
