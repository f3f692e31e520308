import { useState } from "preact/hooks";
import { Link } from "../browser/route";
import { byRank } from "../cards/arrange";
import { Chip, Spread } from "../cards/card";
import { cardsOf } from "../cards/deck";
import { RichText } from "../cards/rich-text";
import { Graded } from "../coach/grade";
import { moveText } from "../coach/link";
import { Reason } from "../coach/reason";
import { t } from "../i18n";
import { integer } from "../i18n/format";
import { api } from "../net/api";
import type { Frame, Judgement, LaidOutHand, Played, Replay } from "../net/wire";
import { markOf } from "../review/position";
import { reviewPath } from "../review/route";
import { parseRules } from "../rules/picker";
import { ContinueButton } from "../ui/continue-button";
import { ErrorMessage } from "../ui/error-message";
import { useMutation } from "../ui/requests";
import { noteAnswer } from "./schedule";
import type { Mistake } from "./use-habits";

const FIRST_ROW = 6;

interface DrillProps {
  mistake: Mistake;
  replay: Replay;
  left: number;
  onNext: () => void;
}

/** Shows a position as the player saw it, takes a move, and judges it. */
export function Drill({ mistake, replay, left, onNext }: DrillProps) {
  const words = t.value;
  const { key, seat, deal } = mistake;
  const frame = replay.frames[mistake.frame] as Frame;
  const [card, setCard] = useState<string | null>(null);
  const [verdict, setVerdict] = useState<Judgement | null>(null);
  const { run, busy, error } = useMutation();
  const discarding = frame.legal.some((move) => move.action === "discard");
  const answer = (played: Played) =>
    run(async () => {
      const move = moveText(played);
      const judged = await api.answerDrill(key, deal, { frame: mistake.frame, move });
      noteAnswer(mistake, !judged.mistake);
      setVerdict(judged);
    });
  const canPick = (each: string) =>
    discarding && !verdict && frame.legal.some((move) => move.card === each);
  const before = replay.frames[mistake.frame - 1]?.move;
  const hand = frame.hands[seat];
  const moves = frame.legal.filter((move) => !discarding || move.card === card);
  return (
    <section class="panel stage drill">
      <div class="position felt">
        <Seen {...{ replay, frame, seat }} />
        {hand && (
          <div class="laid">
            <h2>
              {words.yourHand}
              <span class="small">
                {discarding && before?.card && (
                  <RichText text={words.drills.pickedUp(before.action === "take", before.card)} />
                )}
              </span>
            </h2>
            {(discarding && !verdict ? inTwoRows(hand) : [hand]).map((row) => (
              <Spread
                key={cardsOf(row)[0]}
                {...row}
                each={(each) => ({
                  mark: markOf(each, card, verdict),
                  onPick: canPick(each) ? () => busy || setCard(each) : undefined,
                })}
              />
            ))}
          </div>
        )}
      </div>
      <div class="stack question" aria-live="polite">
        {verdict ? (
          <Verdict verdict={verdict} earlier={frame.judgement} mistake={mistake} />
        ) : (
          <p>
            <RichText
              text={busy ? words.coach.thinking : words.drills.ask(!discarding && frame.top, left)}
            />
          </p>
        )}
        <ErrorMessage error={error} />
      </div>
      {/* Next stands a row above the answers, so that a second tap on it answers nothing. */}
      <footer class={verdict ? "answered" : ""} data-guarded>
        {verdict ? (
          <>
            <ContinueButton label={words.drills.next} onClick={onNext} />
            <Link to={reviewPath({ key, seat, deal, frame: mistake.frame })} class="button">
              {words.coach.review}
            </Link>
          </>
        ) : (
          moves.map((move) => (
            <button key={move.action} type="button" class="button" onClick={() => answer(move)}>
              {move.gin ? words.gin(replay.rules, move.big_gin) : words[move.action]}
              {move.card && !move.big_gin && <Chip card={move.card} />}
            </button>
          ))
        )}
      </footer>
    </section>
  );
}

/** Splits the hand into two rows, since eleven cards in one row are too narrow to tap. */
function inTwoRows({ melds, loose }: LaidOutHand) {
  const cards = [...melds.flat(), ...loose.toSorted(byRank)];
  return [cards.slice(0, FIRST_ROW), cards.slice(FIRST_ROW)].map((row) => ({
    melds: melds.map((meld) => meld.filter((card) => row.includes(card))),
    loose: loose.filter((card) => row.includes(card)),
  }));
}

function Seen({ replay, frame, seat }: { replay: Replay; frame: Frame; seat: number }) {
  const words = t.value;
  const presets: Record<string, string[]> = words.presets;
  const chips = (cards: string[]) => cards.map((card) => <Chip key={card} card={card} />);
  const [mine = 0, theirs = 0] = seat ? replay.totals.toReversed() : replay.totals;
  return (
    <>
      <p class="middle">
        <span>
          {words.knockLimit}: <b>{replay.knock_limit || words.ginOnly(replay.rules)}</b>
        </span>
        <span>
          {words.stock}: <b>{frame.stock_count}</b>
        </span>
        <span>
          {words.upcard}: <Chip card={replay.upcard} />
        </span>
        <span>{presets[parseRules(replay.rules_text).preset]?.[0]}</span>
        <span>{words.drills.score(integer(mine), integer(theirs))}</span>
      </p>
      <p class="seen">
        {words.drills.pile} {frame.discards.length ? chips(frame.discards) : words.empty}
      </p>
      {frame.taken.length > 0 && (
        <p class="seen">
          {words.drills.taken} {chips(frame.taken)}
        </p>
      )}
    </>
  );
}

interface VerdictProps {
  verdict: Judgement;
  earlier: Judgement | null;
  mistake: Mistake;
}

/**
 * Says whether the answer was right, and why. If it was the best move, the reason compares it with
 * the move that was played in the match. Any other answer is compared with the best move.
 */
function Verdict({ verdict, earlier, mistake }: VerdictProps) {
  const { drills, coach } = t.value;
  const { why } = verdict.played ? verdict : (earlier ?? verdict);
  const doubtful = verdict.grade === "inaccuracy";
  return (
    <>
      <h2 class={verdict.mistake ? "wrong" : ""}>
        {verdict.mistake ? drills.wrong : doubtful ? drills.willDo : drills.right}
      </h2>
      <Graded judged={verdict} />
      <Reason why={why} />
      {!verdict.mistake && (
        <p class="small">
          <RichText text={drills.inTheMatch(coach.move(mistake.move, mistake.rules))} />
          <br />
          <Graded judged={mistake} />
        </p>
      )}
    </>
  );
}
