import { useEffect } from "preact/hooks";
import { Link } from "../browser/route";
import { settings } from "../browser/settings";
import { Chip, preloadFaces, Spread } from "../cards/card";
import { cardsOf } from "../cards/deck";
import { RichText } from "../cards/rich-text";
import { AdviceList } from "../coach/advice";
import { reviewedPath } from "../coach/link";
import { Reason } from "../coach/reason";
import { t } from "../i18n";
import { decimal, signedDecimal } from "../i18n/format";
import { api } from "../net/api";
import type { Frame, Judgement, Replay as ReplayData, Rules } from "../net/wire";
import { matchReviewedIn, opponentOf } from "../saved/matches";
import { keepSeat, updateSeat } from "../saved/tokens";
import { Settlement } from "../score/settlement";
import { ErrorMessage } from "../ui/error-message";
import { IconButton } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { useMutation, useQuery } from "../ui/requests";
import { Belief } from "./belief";
import { LeadChart } from "./chart";
import { type ReviewRoute, reviewPath } from "./route";
import type { ReviewProps } from "./summary";

type ReplayProps = ReviewProps & { route: ReviewRoute & { deal: number }; hints: number[] };

export function Replay(props: ReplayProps) {
  const { key, deal } = props.route;
  const { value: replay, error } = useQuery(() => api.replay(key, deal), key);
  useEffect(preloadFaces, []);
  return replay ? <Stepper {...props} replay={replay} /> : <ErrorMessage error={error} />;
}

function Stepper(props: ReplayProps & { replay: ReplayData }) {
  const words = t.value.coach;
  const { overview, names, seat, route, hints, replay, onMove } = props;
  const { frames, showdown } = replay;
  const outcome = showdown ? [(showdown.points[0] ?? 0) - (showdown.points[1] ?? 0)] : [];
  const leads = [...frames.map(({ lead }) => lead), ...outcome].map((lead) =>
    seat ? -lead : lead,
  );
  const last = leads.length - 1;
  const at = Math.min(route.frame ?? 0, last);
  const frame = frames[at];
  const seek = (to: number) => onMove({ frame: Math.max(0, Math.min(to, last)) });
  const mistakes = frames.flatMap(({ judgement, move }, frame) =>
    judgement?.mistake ? [{ frame, own: move.seat === seat }] : [],
  );
  const own = overview.deals.flatMap(({ summary }, index) =>
    (summary?.slips ?? [])
      .filter((slip) => slip.mistake && slip.seat === seat)
      .map(({ frame }) => ({ deal: index + 1, frame })),
  );
  const next = own.find(({ deal, frame }) => (deal - route.deal || frame - at) > 0) ?? own[0];
  const toMistake = next ? () => onMove(next) : null;
  useKeys({
    arrowleft: () => seek(at - 1),
    arrowright: () => seek(at + 1),
    home: () => seek(0),
    end: () => seek(last),
    [words.mistakeKey]: toMistake,
  });
  const lead = words.expectedLead(signedDecimal(leads[at] ?? 0));
  return (
    <div class="replay">
      <section class="panel stage">
        <div class={`position ${frame ? "felt" : "settled"}`}>
          {frame ? (
            <Position {...props} frame={frame} />
          ) : (
            showdown && <Settlement {...{ names, seat }} rules={overview.rules} ending={showdown} />
          )}
        </div>
        <div class="controls">
          <p class="small">
            <span>{lead}</span>
            <span>
              {at + 1} / {last + 1}
            </span>
          </p>
          <LeadChart {...{ leads, mistakes, at }} label={lead} onSeek={seek} />
          <div class="steps">
            <IconButton icon="back" label={words.previous} onClick={() => seek(at - 1)} />
            <button
              type="button"
              class="button"
              aria-disabled={!toMistake}
              aria-keyshortcuts={words.mistakeKey}
              onClick={() => toMistake?.()}
            >
              {toMistake ? words.nextMistake : words.noMistakes}
            </button>
            <IconButton icon="forward" label={words.next} onClick={() => seek(at + 1)} />
          </div>
        </div>
      </section>
      {frame && (
        <section class="panel stack decision">
          <Decision
            rules={overview.rules}
            frame={frame}
            name={names[frame.move.seat] ?? ""}
            hinted={hints.includes(at)}
          />
          {!showdown && at === last && <p class="notice">{words.lastMove}</p>}
          <TryAgain route={{ ...route, seat, frame: at }} />
          {!isAtAFriendsTable(route.key) && (
            <Link to={reviewedPath(replay, at)} class="button">
              {words.openPosition}
            </Link>
          )}
          <p class="small">{words.legend}</p>
        </section>
      )}
      {frame && (
        <Belief
          title={words.belief(names[1 - frame.move.seat] ?? "")}
          percentages={frame.belief}
          held={frame.hands.map(cardsOf)[1 - frame.move.seat] ?? []}
        />
      )}
    </div>
  );
}

/** Tells whether this review is of the player's own unfinished match against a friend. */
function isAtAFriendsTable(key: string): boolean {
  const match = matchReviewedIn(key);
  return !!match && !match.end && !opponentOf(match)?.bot;
}

function Position({
  overview,
  replay,
  frame,
  names,
  seat,
}: ReviewProps & { replay: ReplayData; frame: Frame }) {
  const words = t.value;
  const { move, judgement } = frame;
  const best = judgement?.mistake ? judgement.choices[0]?.move.card : null;
  const mark = (card: string) =>
    card === move.card ? (judgement?.mistake ? "wrong" : "played") : card === best ? "best" : "";
  const hand = (at: number) =>
    frame.hands[at] && (
      <section class={`laid ${at === move.seat ? "to-move" : ""}`}>
        <h2>
          <bdi>{names[at]}</bdi>
          <span class="small">{words.deadwoodIs(frame.hands[at].deadwood)}</span>
        </h2>
        <Spread {...frame.hands[at]} each={(card) => ({ mark: mark(card) })} />
      </section>
    );
  return (
    <>
      {hand(1 - seat)}
      <p class="middle">
        <span>
          {words.knockLimit}: <b>{replay.knock_limit || words.ginOnly(overview.rules)}</b>
        </span>
        <span>
          {words.stock}: <b>{frame.stock_count}</b>
        </span>
        <span>
          {words.discardPile}: {frame.top ? <Chip card={frame.top} /> : words.empty}
        </span>
      </p>
      {hand(seat)}
    </>
  );
}

/**
 * A move that is not judged a mistake is graded "close" if it loses fewer points than this.
 * Otherwise it is graded "unsure": the loss is large, but could still be sampling noise.
 */
const SMALL_LOSS = 4;

function gradeOf(judgement: Judgement | null) {
  if (!judgement) return "forced";
  if (judgement.mistake) return judgement.only_for_the_match ? "match" : "mistake";
  if (!judgement.played) return "best";
  return judgement.loss < SMALL_LOSS ? "close" : "unsure";
}

function Decision({
  rules,
  frame,
  name,
  hinted,
}: {
  rules: Rules;
  frame: Frame;
  name: string;
  hinted: boolean;
}) {
  const words = t.value.coach;
  const { move, judgement } = frame;
  const luck = move.action === "draw" && signedDecimal(move.seat ? -frame.luck : frame.luck);
  const grade = gradeOf(judgement);
  const played = judgement?.choices[judgement.played]?.move ?? {
    ...move,
    gin: false,
    big_gin: false,
  };
  return (
    <>
      <div role="status">
        <h2>
          <bdi>{name}</bdi>: <RichText text={words.move({ ...played, melds: null }, rules)} />
        </h2>
        {judgement && <Reason why={judgement.why} />}
        <p class={`grade ${grade}`}>
          {words.grades[grade](decimal(judgement?.loss ?? 0), decimal(2 * (judgement?.error ?? 0)))}{" "}
          {hinted && words.hinted}
        </p>
        {luck && (
          <p class="small">
            <RichText text={words.drew(`{${move.card}}`, luck)} />
          </p>
        )}
      </div>
      {judgement && (
        <AdviceList rules={rules} choices={judgement.choices} played={judgement.played} />
      )}
    </>
  );
}

function TryAgain({ route }: { route: Required<ReviewRoute> }) {
  const words = t.value;
  const { run, busy, error, go } = useMutation();
  const start = async () => {
    const { key, seat, deal, frame } = route;
    const name = settings.value.name.trim() || words.defaultName;
    const { table, secret } = await api.tryAgain(key, deal, { seat, frame, name });
    keepSeat({ table, secret }, false);
    updateSeat(table, { triedFrom: reviewPath(route) });
    go(`/t/${table}`);
  };
  return (
    <>
      <button type="button" class="button primary" onClick={() => run(start)}>
        {busy ? words.preparing : words.coach.tryAgain}
      </button>
      <ErrorMessage error={error} />
    </>
  );
}
