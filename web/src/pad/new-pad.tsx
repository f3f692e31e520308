import { Link } from "../browser/route";
import { load, save } from "../browser/storage";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { PageLayout } from "../layout/page-layout";
import { api } from "../net/api";
import type { Setup } from "../net/wire";
import { type RulesChoice, RulesPicker, restoreRules, rulesText } from "../rules/picker";
import { type RulesForm, useRulesForm } from "../rules/use-form";
import { allPads } from "../saved/pads";
import { Totals } from "../score/totals";
import { ErrorMessage } from "../ui/error-message";
import { useMutation } from "../ui/requests";
import { NameFields, namesOrDefaults } from "./names";

type FormValues = RulesChoice & { names: string[] };

export function NewPad() {
  const words = t.value;
  const { loaded, match, error } = useRulesForm(savedForm);
  const pads = allPads();
  return (
    <PageLayout class="new-pad" title={words.pad.title} match={match}>
      {loaded ? <Form {...loaded} /> : <ErrorMessage error={error} />}
      {pads.length > 0 && (
        <section class="panel">
          <h2>{words.pad.earlier}</h2>
          <ul class="rows">
            {pads.map(({ token, names, totals, can_write, changed }) => (
              <li key={token}>
                <Link to={`/pad#${token}`}>
                  <strong>
                    <bdi>{names[0]}</bdi> – <bdi>{names[1]}</bdi>
                  </strong>
                  <span>
                    <Totals score={{ totals }} />
                  </span>
                  <span class="small">
                    {formatDate(changed)}
                    {!can_write && ` · ${words.pad.following}`}
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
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
