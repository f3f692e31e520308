import { settings } from "../browser/settings";
import { t } from "../i18n";
import { api } from "../net/api";
import { rulesText } from "../rules/picker";
import { keepSeat } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { useMutation } from "../ui/requests";
import { type Choices, keepChoices, lastChoices } from "./choices";

export const ownName = () => settings.value.name.trim() || t.value.defaultName;

/** `play` opens a new match against a bot, with the last choices unless it is given others. */
export function usePlay() {
  const { run, busy, error, go } = useMutation();
  const play = (chosen?: Choices, bot?: string) =>
    run(async () => {
      const choices = chosen ?? lastChoices(await api.setup());
      if (bot) keepChoices({ ...choices, bot });
      const seat = await api.newTable({
        name: ownName(),
        rules: rulesText(choices),
        bot: bot ?? choices.bot,
        guest: null,
      });
      keepSeat(seat, true);
      go(`/t/${seat.table}`);
    });
  return { play, busy, error };
}

interface PlayButtonProps {
  label?: string;
  look?: string;
  /** This takes the place of the last opponent, for later matches too. */
  bot?: string;
}

/** Deals a match against a bot in one tap. If that fails, the reason is drawn after the button. */
export function PlayButton({ label, look = "primary", bot }: PlayButtonProps) {
  const words = t.value;
  const { play, busy, error } = usePlay();
  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        data-guarded
        onClick={() => play(undefined, bot)}
      >
        {busy ? words.preparing : (label ?? words.start.playMatch)}
      </button>
      <ErrorMessage error={error} />
    </>
  );
}
