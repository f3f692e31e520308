import { useState } from "preact/hooks";
import { clubWords } from "../../i18n/club";
import type { ClubRound, EveningView } from "../../net/wire";
import { SelectField } from "../../ui/fields";
import { FormDialog } from "../parts/form-dialog";
import { byName } from "../parts/format";
import type { OrganiserProps } from "../parts/use-club";
import { useEditAsOpened } from "../parts/use-dialog";

type PairingProps = OrganiserProps & {
  evening: EveningView;
  round: ClubRound;
  onClose: () => void;
};

/** Lets the organiser seat any two against each other in a round. */
export function ChangePairing({ evening, onClose, ...props }: PairingProps) {
  const words = clubWords.value;
  const edit = useEditAsOpened(props);
  const [id] = useState(props.round.id);
  const [chosen, setChosen] = useState(["", ""]);
  const games = evening.rounds.find((each) => each.id === id)?.games ?? [];
  const gameOf = (member: number) => games.find(({ members }) => members.includes(member));
  const there = [...evening.present, ...evening.standings.map(({ member }) => member)];
  const options = byName(props.club.members.filter(({ id }) => there.includes(id))).map(
    ({ id, name }) => {
      const game = gameOf(id);
      return [`${id}`, game ? `${name} (${words.table(game.table)})` : name];
    },
  );
  const [player = 0, opponent] = chosen.map(Number);
  const members: [number] | [number, number] = opponent ? [player, opponent] : [player];
  const losesScores = members.some((member) => {
    const game = gameOf(member);
    return game?.result || game?.has_pad;
  });
  return (
    <FormDialog
      title={words.changePairing}
      onSave={() => edit({ type: "pair", evening: evening.id, round: id, members })}
      onClose={onClose}
    >
      {[words.player, words.opponent].map((label, at) => (
        <SelectField
          key={label}
          required
          label={label}
          value={chosen[at] ?? ""}
          options={[
            ["", words.choose],
            ...(at ? [["0", words.nobody]] : []),
            ...options.filter(([id]) => id !== chosen[1 - at]),
          ]}
          onChange={(id) => setChosen(chosen.map((each, which) => (which === at ? id : each)))}
        />
      ))}
      <p class="small">{words.aboutPairing}</p>
      {losesScores && (
        <p class="notice" role="status">
          {words.losesScores}
        </p>
      )}
    </FormDialog>
  );
}
