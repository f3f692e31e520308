/** The form in which an organiser enters, corrects or clears one game's result. */

import { useRef, useState } from "preact/hooks";
import { Link } from "../../browser/route";
import { save as keep, load, remove } from "../../browser/storage";
import { clubWords } from "../../i18n/club";
import { integer } from "../../i18n/format";
import { api } from "../../net/api";
import type { ClubGame, EnterResult, EveningView, GameResult } from "../../net/wire";
import { Dialog } from "../../ui/dialog";
import { ErrorMessage } from "../../ui/error-message";
import { RadioGroup, SelectField } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { useQuery } from "../../ui/requests";
import { ShareLink } from "../../ui/share-link";
import { FormDialog } from "../parts/form-dialog";
import { nameIn, scoreText } from "../parts/format";
import { clubPath } from "../parts/route";
import { Tool } from "../parts/tool";
import type { OrganiserProps } from "../parts/use-club";
import { useEditAsOpened } from "../parts/use-dialog";
import { isNegative, readTotal, withOtherSign } from "./total";

const PAD_POLL_MS = 2000;

interface Form {
  ending: GameResult["ending"];
  totals: string[];
  /** This is null where the totals decide. */
  winner: number | null;
}

function formOf(result: GameResult | null): Form {
  const forfeit = result?.ending === "forfeit";
  const [first = 0, second = 0] = result?.totals ?? [];
  const ahead = first === second ? null : +(second > first);
  return {
    ending: result?.ending ?? "played",
    totals: result && !forfeit ? result.totals.map(integer) : ["", ""],
    winner: result && result.winner !== ahead ? result.winner : null,
  };
}

function resultOf({ ending, totals, winner }: Form): EnterResult["result"] {
  if (ending === "forfeit") return winner === null ? null : { ending, winner };
  const [first = null, second = null] = totals.map(readTotal);
  return first === null || second === null ? null : { ending, totals: [first, second], winner };
}

function find({ rounds }: EveningView, id: number) {
  const round = rounds.find(({ games }) => games.some((game) => game.id === id));
  const game = round?.games.find((game) => game.id === id);
  return round && game && { game, round: rounds.indexOf(round) + 1 };
}

type ResultProps = OrganiserProps & { evening: EveningView; id: number; onClose: () => void };

export function ResultDialog({ evening, id, onClose, ...props }: ResultProps) {
  const words = clubWords.value;
  const { token, club } = props;
  const edit = useEditAsOpened(props);
  // The form stays if another organiser removes the game, and saving then says so.
  const [opened] = useState(() => find(evening, id));
  // What is typed for a game without a result outlasts a tap outside the form, and a reload.
  const draftKey = `club-result.${token}/${id}`;
  const [form, setForm] = useState(
    () => (!opened?.game.result && load<Form>(draftKey)) || formOf(opened?.game.result ?? null),
  );
  const [incomplete, setIncomplete] = useState(false);
  const [sharing, setSharing] = useState(false);
  if (!opened) return null;
  const { game } = find(evening, id) ?? opened;
  const names = game.members.map((member) => nameIn(club, member));
  const change = (part: Partial<Form>) => {
    setForm({ ...form, ...part });
    setIncomplete(false);
    if (!game.result) keep(draftKey, { ...form, ...part });
  };
  const write = (result: EnterResult["result"]) =>
    edit({ type: "result", game: id, result }).then(() => remove(draftKey));
  const save = () => {
    const result = resultOf(form);
    setIncomplete(!result);
    const untouched = JSON.stringify(form) === JSON.stringify(formOf(game.result));
    // Saving a pad's result as it stands must not cut it off from the pad.
    return !!result && (untouched ? Promise.resolve() : write(result));
  };
  const title = `${words.round(opened.round)}, ${words.table(game.table)}`;
  const changed = JSON.stringify(game.result) !== JSON.stringify(opened.game.result);
  return (
    <>
      <FormDialog
        title={title}
        onSave={save}
        remove={game.entered && [words.clear, () => write(null)]}
        onClose={onClose}
      >
        {changed && game.result && (
          <p class="notice" role="status">
            {words.nowStands} <strong>{scoreText(game.result)}</strong>
          </p>
        )}
        <RadioGroup
          label={words.ending}
          hideLabel
          value={form.ending}
          options={(["played", "stopped", "forfeit"] as const).map((each) => [
            each,
            words.endings[each],
          ])}
          onChange={(ending) => change({ ending, winner: null })}
        />
        {form.ending === "forfeit" ? (
          <RadioGroup
            label={words.whoWins}
            value={`${form.winner}`}
            options={names.map((name, seat) => [`${seat}`, name])}
            onChange={(seat) => change({ winner: Number(seat) })}
          />
        ) : (
          <Totals names={names} totals={form.totals} onChange={(totals) => change({ totals })} />
        )}
        {form.ending === "played" && (club.rules.box_bonus > 0 || form.winner !== null) && (
          <SelectField
            label={words.winnerOnPoints}
            value={`${form.winner ?? ""}`}
            options={[["", words.higherTotal], ...names.map((name, seat) => [`${seat}`, name])]}
            onChange={(seat) => change({ winner: seat ? Number(seat) : null })}
          />
        )}
        {incomplete ? (
          <p class="error" role="alert">
            {form.ending === "forfeit" ? words.needsWinner : words.needsTotals}
          </p>
        ) : (
          <p class="small">{form.ending === "forfeit" ? words.aboutForfeit : words.aboutTotals}</p>
        )}
        {game.has_pad && (
          <OnThePad
            token={token}
            game={game}
            onStop={(totals) =>
              change({ ending: "stopped", totals: totals.map(integer), winner: null })
            }
          />
        )}
        <div class="tools">
          <Link to={clubPath(token, "pad", evening.id, id)} class="button">
            <Icon name="pencil" />
            {words.openPad}
          </Link>
          {!STANDALONE && evening.is_latest && (
            <Tool icon="phone" label={words.tableQr} onClick={() => setSharing(true)} />
          )}
        </div>
      </FormDialog>
      {sharing && (
        <TableLink
          token={token}
          game={id}
          title={names.join(" – ")}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}

function Totals(props: {
  names: string[];
  totals: string[];
  onChange: (totals: string[]) => void;
}) {
  const words = clubWords.value;
  const inputs = useRef<(HTMLInputElement | null)[]>([]);
  const set = (seat: number, text: string) =>
    props.onChange(props.totals.map((each, at) => (at === seat ? text : each)));
  const onKey = (event: KeyboardEvent, seat: number) => {
    if (event.key !== "Enter" || seat || props.totals[1]) return;
    event.preventDefault();
    inputs.current[1]?.focus();
  };
  return props.totals.map((text, seat) => (
    <div key={`${seat}`} class="total-field">
      <label>
        <bdi>{props.names[seat]}</bdi>
        <input
          ref={(input) => {
            inputs.current[seat] = input;
          }}
          type="text"
          inputMode="numeric"
          enterkeyhint={seat ? "done" : "next"}
          autocomplete="off"
          autofocus={!seat && !text}
          value={text}
          onKeyDown={(event) => onKey(event, seat)}
          onInput={({ currentTarget }) => set(seat, currentTarget.value)}
        />
      </label>
      <button
        type="button"
        class="button"
        aria-label={words.minus(props.names[seat] ?? "")}
        aria-pressed={isNegative(text)}
        data-single-tap
        onClick={() => {
          set(seat, withOtherSign(text));
          inputs.current[seat]?.focus();
        }}
      >
        +/−
      </button>
    </div>
  ));
}

/** Shows how the table's pad stands, which is what counts if time is up. */
function OnThePad(props: { token: string; game: ClubGame; onStop: (totals: number[]) => void }) {
  const words = clubWords.value;
  const { token, game } = props;
  const { value: pad, error } = useQuery(() => api.tablePad(token, game.id), `${game.id}`, {
    refetch: () => PAD_POLL_MS,
  });
  if (!pad) return <ErrorMessage error={error} />;
  return (
    <div class="notice stack">
      <p>
        {words.onThePad} <strong>{pad.final_totals.map(integer).join(" : ")}</strong>
        <br />
        <span class="small">{words.overridesPad}</span>
      </p>
      {pad.winner === null && (
        <button type="button" class="button" onClick={() => props.onStop(pad.totals)}>
          {words.countAsItStands}
        </button>
      )}
    </div>
  );
}

function TableLink(props: { token: string; game: number; title: string; onClose: () => void }) {
  const { value, error } = useQuery(() => api.tableLinks(props.token, { games: [props.game] }), "");
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      {value?.[0] && <ShareLink link={value[0].link} about={clubWords.value.aboutTableLink} />}
      <ErrorMessage error={error} />
    </Dialog>
  );
}
