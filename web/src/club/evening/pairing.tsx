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
  const tableOf = (member: number) => games.findIndex(({ members }) => members.includes(member));
  const there = [...evening.present, ...evening.standings.map(({ member }) => member)];
  const options = byName(props.club.members.filter(({ id }) => there.includes(id))).map(
    ({ id, name }) => [
      `${id}`,
      tableOf(id) < 0 ? name : `${name} (${words.table(tableOf(id) + 1)})`,
    ],
  );
  const members: [number, number] = [Number(chosen[0]), Number(chosen[1])];
  const losesScores = members.some((member) => {
    const game = games[tableOf(member)];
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
          options={[["", words.choose], ...options.filter(([id]) => id !== chosen[1 - at])]}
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
