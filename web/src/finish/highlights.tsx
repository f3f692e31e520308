import { Link } from "../browser/route";
import { Face, Spread } from "../cards/card";
import { FACE_DOWN, HAND_SIZE } from "../cards/deck";
import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import { signed } from "../i18n/format";
import type { Rules } from "../net/wire";
import type { FinalReview } from "../review/final-review";
import { reviewPath } from "../review/route";
import { Icon } from "../ui/icon";
import { highlightsOf, type Placed } from "./figures";
import { nameIn, type Players } from "./players";

const KINDS = ["best", "costliest"] as const;

type Kind = (typeof KINDS)[number];

interface HighlightsProps {
  players: Players;
  seat: number;
  review: FinalReview;
}

/** Shows a seat's best decision and its costliest. Their cards lie face down until they are known. */
export function Highlights({ players, seat, review: { key, overview } }: HighlightsProps) {
  const words = t.value.finish;
  const found = overview && highlightsOf(overview.deals, seat);
  return KINDS.map((kind) => {
    const decision = found?.[kind];
    const grade = kind === "best" ? "best" : found && !decision ? "good" : "mistake";
    const look = `panel highlight ${grade}`;
    const heading = (
      <h3 class="grade">
        <i aria-hidden="true" />
        <span>{words.highlights[kind](nameIn(players, seat))}</span>
      </h3>
    );
    return key && overview && decision ? (
      <Link key={kind} to={reviewPath({ ...decision, key })} class={look}>
        {heading}
        <Decision kind={kind} decision={decision} rules={overview.rules} />
      </Link>
    ) : (
      <section key={kind} class={`${look} ${found ? "" : "waiting"}`}>
        {heading}
        {found ? <p class="none">{words.noHighlight[kind]}</p> : <FaceDown />}
      </section>
    );
  });
}

function Decision({ kind, decision, rules }: { kind: Kind; decision: Placed; rules: Rules }) {
  const { coach, finish } = t.value;
  const { hand, move, other, swing, deal, frame } = decision;
  const rival = coach.move(other, rules);
  const avoided = move.action === "knock" ? finish.beatsPlayingOn : finish.obvious(rival);
  const points = Math.round(swing);
  return (
    <>
      <div class="held" aria-hidden="true">
        <Spread {...hand} each={(card) => ({ mark: card === move.card ? "marked" : "" })} />
      </div>
      <p>
        <strong>
          <RichText text={coach.move(move, rules)} />
        </strong>
        <b>
          {decision.only_for_the_match
            ? coach.hurtsTheMatch
            : finish.points(signed(kind === "best" ? points : -points))}
        </b>
      </p>
      <p class="small">
        <RichText text={kind === "best" ? avoided : coach.better(rival)} />
      </p>
      <p class="small">
        {coach.where(deal, frame + 1)}
        <Icon name="forward" />
      </p>
    </>
  );
}

function FaceDown() {
  return (
    <div class="held" aria-hidden="true">
      <span class="spread" style={{ "--cards": HAND_SIZE, "--groups": 1 }}>
        <span class="group">
          {[...Array(HAND_SIZE).keys()].map((place) => (
            <span key={place} class="card">
              <Face card={FACE_DOWN} />
            </span>
          ))}
        </span>
      </span>
    </div>
  );
}
