/** Shows in one line what Play will deal, and lets the player change that. */

import { botName, nameOf, t } from "../i18n";
import { usePlay } from "../play/button";
import type { Choices } from "../play/choices";
import { isLength } from "../rules/edits";
import { chosenRules, presetName, RulesPicker, validChoice } from "../rules/picker";
import type { RulesForm } from "../rules/use-form";
import { RadioGroup } from "../ui/fields";
import { Icon } from "../ui/icon";
import { NewMatchDialog } from "./new-match-dialog";

type Form = RulesForm<Choices>;

function describe({ setup, form }: Form): string {
  const words = t.value.start;
  const { target, deals } = chosenRules(setup, form);
  const changed = Object.keys(validChoice(setup, form).changes);
  // A preset's limit on deals is only a backstop.
  const length = words.length(target, target && !changed.includes("deals") ? null : deals);
  return [
    nameOf({ name: form.bot, bot: true }),
    presetName(form.preset),
    changed.some((name) => !isLength(setup, name)) ? words.houseRules : length,
  ].join(" · ");
}

export function ChoicesLine({ choices, onClick }: { choices?: Form; onClick: () => void }) {
  const title = t.value.start.choices;
  return (
    <button type="button" class="chosen" title={title} aria-haspopup="dialog" onClick={onClick}>
      <span>{choices ? describe(choices) : title}</span>
      <Icon name="forward" />
    </button>
  );
}

export function ChoicesDialog({ setup, form, update, onClose }: Form & { onClose: () => void }) {
  const words = t.value;
  const { play, busy, error } = usePlay();
  const aboutBots: Record<string, string> = words.aboutBots;
  return (
    <NewMatchDialog
      title={words.start.choices}
      action={words.deal}
      onSubmit={() => play(form)}
      {...{ busy, error, onClose }}
    >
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
      <RulesPicker setup={setup} choice={form} onChange={update} />
    </NewMatchDialog>
  );
}
