import { useEffect, useState } from "preact/hooks";
import { Link } from "../../browser/route";
import { t } from "../../i18n";
import { clubWords } from "../../i18n/club";
import type { ClubRound, EveningView } from "../../net/wire";
import { ErrorMessage } from "../../ui/error-message";
import { Icon } from "../../ui/icon";
import { useMutation } from "../../ui/requests";
import { FormDialog } from "../parts/form-dialog";
import { nameIn } from "../parts/format";
import { clubPath } from "../parts/route";
import { Tool } from "../parts/tool";
import type { ClubProps, OrganiserProps } from "../parts/use-club";
import { useDialog, useEditAsOpened } from "../parts/use-dialog";
import { GameRow } from "./game-row";
import { ChangePairing } from "./pairing";
import { ResultDialog } from "./result";

const missingIn = ({ games }: ClubRound) => games.filter(({ result }) => !result).length;

/** An earlier round that was being looked at is still there after a visit to one of its pads. */
let lastChosen: { round: number; latest: number } | null = null;

/** Shows one round of an evening, by default the latest, and draws the next. */
export function Rounds({ evening, ...props }: ClubProps & { evening: EveningView }) {
  const words = clubWords.value;
  const { token, club, edit } = props;
  const { rounds } = evening;
  const latest = rounds.at(-1);
  const [chosen, setChosen] = useState(lastChosen);
  useEffect(() => {
    lastChosen = chosen;
  }, [chosen]);
  const round =
    (chosen?.latest === latest?.id && rounds.find(({ id }) => id === chosen?.round)) || latest;
  const { open, setOpen, close } = useDialog<{ game: number } | "pairing" | "delete">();
  const organiser = edit && { ...props, edit, evening };
  const next = organiser && round === latest && <DrawNext {...organiser} />;
  if (!round || !latest) return next || <p class="small">{words.noRound}</p>;
  const paired = [...round.games.flatMap(({ members }) => members), ...round.sitting_out];
  const late = round === latest ? evening.present.filter((id) => !paired.includes(id)) : [];
  const names = (label: string, ids: number[]) =>
    ids.length > 0 && (
      <p class="aside">
        <span class="small">{label}</span>{" "}
        {ids.map((id, at) => [at > 0 && ", ", <bdi key={id}>{nameIn(club, id)}</bdi>])}
      </p>
    );
  return (
    <>
      <div class="round-heading">
        <h3 aria-live="polite">{words.round(rounds.indexOf(round) + 1)}</h3>
        {rounds.length > 1 && (
          <fieldset class="round-tabs" aria-label={words.rounds}>
            {rounds.map((each, at) => (
              <button
                key={each.id}
                type="button"
                class={missingIn(each) ? "unfinished" : ""}
                aria-pressed={each === round}
                title={missingIn(each) ? words.missing(missingIn(each)) : undefined}
                aria-label={words.round(at + 1)}
                onClick={() => setChosen({ round: each.id, latest: latest.id })}
              >
                {at + 1}
              </button>
            ))}
          </fieldset>
        )}
      </div>
      <ol class="games">
        {round.games.map((game) => (
          <GameRow
            key={game.id}
            {...{ token, club, evening, game }}
            isLatest={round === latest}
            onOpen={edit && (() => setOpen({ game: game.id }))}
          />
        ))}
      </ol>
      {names(words.sittingOut, round.sitting_out)}
      {names(words.notInRound, late)}
      {next}
      <div class="tools">
        {edit && (
          <Tool icon="swap" label={words.changePairing} onClick={() => setOpen("pairing")} />
        )}
        <Link to={clubPath(token, "print", evening.id, round.id)} class="button">
          <Icon name="print" />
          {words.print}
        </Link>
        {edit && <Tool icon="bin" label={words.deleteRound} onClick={() => setOpen("delete")} />}
      </div>
      {organiser && open === "pairing" && (
        <ChangePairing {...organiser} round={round} onClose={close} />
      )}
      {organiser && open === "delete" && (
        <DeleteRound {...organiser} round={round} onClose={close} />
      )}
      {organiser && open && typeof open === "object" && (
        <ResultDialog key={open.game} {...organiser} id={open.game} onClose={close} />
      )}
    </>
  );
}

function DrawNext({ evening, edit }: OrganiserProps & { evening: EveningView }) {
  const words = clubWords.value;
  const { run, error } = useMutation();
  const { open, setOpen, close } = useDialog<"ask">();
  const missing = evening.rounds.map(missingIn).at(-1);
  const label = words.draw(evening.rounds.length + 1);
  const draw = () => edit({ type: "draw", evening: evening.id });
  // Another organiser may draw the round while the question is open.
  useEffect(close, [evening.rounds.length]);
  return (
    <>
      <ErrorMessage error={error} />
      <button
        type="button"
        class={`button large draw ${missing ? "" : "primary"}`}
        data-single-tap
        onClick={() => (missing ? setOpen("ask") : run(draw))}
      >
        {label}
      </button>
      {open && (
        <FormDialog
          title={words.missing(missing ?? 0)}
          saveLabel={label}
          onSave={draw}
          onClose={close}
        >
          <p>{words.drawAnyway}</p>
        </FormDialog>
      )}
    </>
  );
}

type DeleteProps = OrganiserProps & { evening: EveningView; round: ClubRound; onClose: () => void };

function DeleteRound({ evening, onClose, ...props }: DeleteProps) {
  const words = clubWords.value;
  const edit = useEditAsOpened(props);
  const [{ round, number }] = useState({
    round: props.round.id,
    number: evening.rounds.indexOf(props.round) + 1,
  });
  return (
    <FormDialog
      title={`${words.deleteRound}: ${words.round(number)}`}
      saveLabel={t.value.player.delete}
      onSave={() => edit({ type: "remove_round", evening: evening.id, round })}
      onClose={onClose}
    >
      <p>{words.deleteRoundText}</p>
    </FormDialog>
  );
}
