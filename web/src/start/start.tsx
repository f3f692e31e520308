import type { ComponentChildren } from "preact";
import { settings } from "../browser/settings";
import { save } from "../browser/storage";
import { botName, t } from "../i18n";
import { StartLayout } from "../layout/start-layout";
import { api } from "../net/api";
import type { Setup } from "../net/wire";
import { lastChoices } from "../play/choices";
import { type RulesChoice, RulesPicker, rulesText } from "../rules/picker";
import { type RulesForm, useRulesForm } from "../rules/use-form";
import { keepSeat, updateSeat } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { NameField, RadioGroup } from "../ui/fields";
import { useMutation } from "../ui/requests";

interface FormValues extends RulesChoice {
  against: "bot" | "friend";
  bot: string;
}

interface StartProps {
  above?: ComponentChildren;
  /** True while `above` is loading. The form is hidden until then, so that it does not jump. */
  waiting?: boolean;
  children: ComponentChildren;
}

/** Draws the first page: `above`, then the form for a new match, and then the lists. */
export function Start({ above, waiting = false, children }: StartProps) {
  const { loaded, match, error } = useRulesForm(savedForm);
  return (
    <StartLayout match={match}>
      {above}
      {loaded && !waiting ? (
        <NewMatch {...loaded} />
      ) : (
        <section class="panel new-match">
          <ErrorMessage error={error} />
        </section>
      )}
      {children}
    </StartLayout>
  );
}

const savedForm = (setup: Setup): FormValues => ({ against: "bot", ...lastChoices(setup) });

function NewMatch({ setup, form, update }: RulesForm<FormValues>) {
  const words = t.value;
  const { run, busy, error, go } = useMutation();
  const againstBot = form.against === "bot";
  const aboutBots: Record<string, string> = words.aboutBots;

  const start = (event: Event) => {
    event.preventDefault();
    run(async () => {
      const seat = await api.newTable({
        name: settings.value.name.trim() || words.defaultName,
        rules: rulesText(form),
        bot: againstBot ? form.bot : null,
        guest: null,
      });
      save("wishes", form);
      keepSeat(seat, true);
      if (!againstBot) updateSeat(seat.table, { invitation: "" });
      go(`/t/${seat.table}`);
    });
  };

  return (
    <form class="panel new-match stack" aria-label={words.newMatch} onSubmit={start}>
      {!STANDALONE && (
        <RadioGroup
          label={words.opponent}
          hideLabel
          value={form.against}
          options={[
            ["bot", words.againstBot],
            ["friend", words.againstFriend],
          ]}
          onChange={(against) => update({ against })}
        />
      )}
      {againstBot ? (
        <div class="levels">
          <RadioGroup
            label={words.level}
            value={form.bot}
            options={setup.bots.map((bot) => [bot, botName(bot)])}
            onChange={(bot) => update({ bot })}
          />
          <p class="small about">
            {Object.hasOwn(aboutBots, form.bot) ? aboutBots[form.bot] : words.aboutOwnBot}
          </p>
        </div>
      ) : (
        <NameField placeholder={words.defaultName} />
      )}
      <RulesPicker setup={setup} choice={form} onChange={update} />
      <ErrorMessage error={error} />
      <button type="submit" class="button primary large">
        {busy ? words.preparing : againstBot ? words.deal : words.invite}
      </button>
      {STANDALONE && <p class="small">{words.standalone.noFriend}</p>}
    </form>
  );
}
