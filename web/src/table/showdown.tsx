import type { ComponentChildren } from "preact";
import { byRank } from "../cards/arrange";
import { Chip, Spread } from "../cards/card";
import { FairMark } from "../fair/mark";
import type { Verdict } from "../fair/witness";
import type { Showdown as Ending, Laid, Snapshot, Step } from "../net/wire";
import { t } from "../words";
import { signed } from "./numbers";
import { Panel } from "./panel";
import { seatName } from "./sheet";

interface ShowdownProps {
  snapshot: Snapshot;
  ending: Ending;
  verdict: Verdict;
  status: ComponentChildren;
  /** The way on. */
  children: ComponentChildren;
}

/** The end of a deal: both hands, and the sum in words. */
export function Showdown({ snapshot, ending, verdict, status, children }: ShowdownProps) {
  const words = t.value;
  const { seat } = snapshot;
  const knocker = ending.knocker ?? 1 - seat;
  const [knocked = 0, left = 0] = [knocker, 1 - knocker].map((at) => ending.hands[at]?.deadwood);
  const opponent = seatName(snapshot, 1 - seat);
  const title = words.endings[ending.outcome](knocker === seat ? null : opponent);
  const footer = (
    <>
      <FairMark verdict={verdict} proof={ending.proof} />
      {children}
    </>
  );
  return (
    <Panel class="showdown" title={title} footer={footer}>
      <div class="hands">
        {[1 - seat, seat].map((at) => (
          <LaidHand key={at} name={seatName(snapshot, at)} ending={ending} at={at} />
        ))}
      </div>
      <div class="sum">
        <p>
          {ending.void_reason
            ? words.voidReasons[ending.void_reason]
            : words.why(ending.outcome, knocked, left)}
        </p>
        {ending.steps.length > 0 && (
          <table>
            <tbody>
              {ending.steps.map((step) => (
                <tr key={step.side + step.reason}>
                  <th scope="row">
                    <bdi>{seatName(snapshot, step.side === "knocker" ? knocker : 1 - knocker)}</bdi>
                  </th>
                  <td>
                    <Reason
                      step={step}
                      ending={ending}
                      knocked={knocked}
                      left={left}
                      wholeCards={snapshot.rules.set_aside === "cards"}
                    />
                  </td>
                  <td class="points">{signed(step.points)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {status}
      </div>
    </Panel>
  );
}

function LaidHand({ name, ending, at }: { name: string; ending: Ending; at: number }) {
  const words = t.value;
  const hand = ending.hands[at] as Laid;
  const laidOff = ending.lay_offs.flatMap((each) => each.cards);
  const melds = hand.melds.map((meld) => {
    const added = ending.lay_offs.find((each) => String(each.meld) === String(meld))?.cards ?? [];
    return [...meld, ...added].toSorted(byRank);
  });
  const points = ending.points[at] ?? 0;
  const each = (card: string) =>
    laidOff.includes(card) ? { laidOff: true, from: `laid-${1 - at}` } : { from: "none" };
  return (
    <section class="laid">
      <h3>
        <bdi>{name}</bdi>
        <span class="small">{words.deadwoodIs(hand.deadwood)}</span>
        <strong class={`points ${at === ending.winner ? "won" : ""}`}>{signed(points)}</strong>
      </h3>
      <div data-place={`laid-${at}`}>
        <Spread melds={melds} loose={hand.loose} aside={ending.set_aside} each={each} />
      </div>
      {at === ending.knocker && laidOff.length > 0 && (
        <p class="small legend laid-off">
          {words.layOffs}{" "}
          {laidOff.map((card) => (
            <Chip key={card} card={card} />
          ))}
        </p>
      )}
    </section>
  );
}

interface ReasonProps {
  step: Step;
  ending: Ending;
  knocked: number;
  left: number;
  wholeCards: boolean;
}

function Reason({ step, ending, knocked, left, wholeCards }: ReasonProps) {
  const { reasons } = t.value;
  if (step.reason === "difference")
    return <>{reasons.difference(Math.max(knocked, left), Math.min(knocked, left))}</>;
  if (step.reason !== "set_aside") return <>{reasons[step.reason]}</>;
  if (!wholeCards) return <>{reasons.pointsAside}</>;
  if (!ending.set_aside.length) return <>{reasons.nothingAside(knocked)}</>;
  return (
    <>
      {reasons.cardsAside(knocked)}{" "}
      {ending.set_aside.map((card) => (
        <Chip key={card} card={card} />
      ))}
    </>
  );
}
