import { useEffect } from "preact/hooks";
import { Link } from "../browser/route";
import { settings } from "../browser/settings";
import { preloadFaces } from "../cards/card";
import { cardsOf } from "../cards/deck";
import { reviewedPath } from "../coach/link";
import { t } from "../i18n";
import { api } from "../net/api";
import type { Replay as ReplayData } from "../net/wire";
import { matchReviewedIn, opponentOf } from "../saved/matches";
import { keepSeat, updateSeat } from "../saved/tokens";
import { Settlement } from "../score/settlement";
import { ErrorMessage } from "../ui/error-message";
import { IconButton } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { useMutation, useQuery } from "../ui/requests";
import { Belief } from "./belief";
import { LeadChart } from "./chart";
import { Decision } from "./decision";
import { Position } from "./position";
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
  const marks = frames.flatMap(({ judgement, move }, frame) =>
    judgement?.mistake ? [{ frame, grade: judgement.grade, own: move.seat === seat }] : [],
  );
  const opening = route.frame === undefined;
  const from = opening ? -1 : at;
  const own = overview.deals.flatMap(({ summary }, index) =>
    (summary?.slips ?? [])
      .filter((slip) => slip.mistake && slip.seat === seat)
      .map(({ frame }) => ({ deal: index + 1, frame })),
  );
  const next = own.find(({ deal, frame }) => (deal - route.deal || frame - from) > 0) ?? own[0];
  const toMistake = next ? () => onMove(next) : null;
  useKeys({
    arrowleft: () => seek(at - 1),
    arrowright: () => seek(from + 1),
    home: () => seek(0),
    end: () => seek(last),
    [words.mistakeKey]: toMistake,
  });
  // The button that led here from the opening is gone, and the focus needs a new place.
  useEffect(() => {
    if (opening) return;
    scrollTo(0, 0);
    document.querySelector<HTMLElement>(".decision h2")?.focus({ preventScroll: true });
  }, [opening]);
  const ahead = Math.round(leads[at] ?? 0);
  const lead = words.standsBetter(names[ahead < 0 ? 1 - seat : seat] ?? "", Math.abs(ahead));
  const chart = <LeadChart {...{ leads, marks }} at={from} label={lead} onSeek={seek} />;
  if (opening) {
    return (
      <section class="panel stack course">
        <h2>{words.course}</h2>
        {chart}
        <p class="small">{words.aboutChart(names[seat] ?? "")}</p>
        <button type="button" class="button primary" onClick={() => seek(0)}>
          {words.stepThrough}
        </button>
      </section>
    );
  }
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
          {chart}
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
