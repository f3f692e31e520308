/** Explains the end of a deal, for the table, the replay and the score pad. */

import type { ComponentChildren } from "preact";
import { byRank } from "../cards/arrange";
import { Chip, Spread } from "../cards/card";
import { t } from "../i18n";
import { signed } from "../i18n/format";
import type { LaidOutHand, Outcome, Rules, Showdown, Step } from "../net/wire";

interface SettlementProps {
  names: string[];
  rules: Rules;
  ending: Showdown;
  /** This seat's hand is drawn nearest. */
  seat: number;
}

export function Settlement(props: SettlementProps) {
  return (
    <>
      <Hands {...props} />
      <Arithmetic {...props} />
    </>
  );
}

export function Hands({ names, ending, seat }: Omit<SettlementProps, "rules">) {
  return (
    <div class="hands">
      {[1 - seat, seat].map((at) => (
        <LaidHand key={at} name={names[at] ?? ""} ending={ending} at={at} />
      ))}
    </div>
  );
}

export function Arithmetic({ names, rules, ending }: Omit<SettlementProps, "seat">) {
  const knocker = ending.knocker ?? 0;
  const [knockerDeadwood = 0, defenderDeadwood = 0] = [knocker, 1 - knocker].map(
    (at) => ending.hands[at]?.deadwood,
  );
  const aside = ending.set_aside.map((card) => <Chip key={card} card={card} />);
  return (
    <div class="sum">
      {ending.void_reason ? (
        <p>{t.value.voidReasons[ending.void_reason]}</p>
      ) : (
        <Steps
          {...ending}
          {...{ names, rules, knocker, knockerDeadwood, defenderDeadwood, aside }}
        />
      )}
    </div>
  );
}

interface StepsProps {
  names: string[];
  rules: Rules;
  outcome: Outcome;
  big_gin: boolean;
  steps: Step[];
  knocker: number;
  knockerDeadwood: number;
  defenderDeadwood: number;
  aside: ComponentChildren[];
}

export function Steps(props: StepsProps) {
  const { names, rules, outcome, big_gin, steps, knocker, knockerDeadwood, defenderDeadwood } =
    props;
  return (
    <>
      <p>
        {outcome === "gin"
          ? t.value.whyGin(rules, big_gin)
          : t.value.why(outcome, knockerDeadwood, defenderDeadwood)}
      </p>
      {steps.length > 0 && (
        <table>
          <tbody>
            {steps.map((step) => (
              <tr key={step.side + step.reason}>
                <th scope="row">
                  <bdi>{names[step.side === "knocker" ? knocker : 1 - knocker]}</bdi>
                </th>
                <td>
                  <Reason step={step} {...props} />
                </td>
                <td class="points">{signed(step.points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

function Reason({
  step,
  rules,
  knockerDeadwood,
  defenderDeadwood,
  aside,
}: StepsProps & { step: Step }) {
  const { reasons } = t.value;
  if (step.reason === "difference")
    return (
      <>
        {reasons.difference(
          Math.max(knockerDeadwood, defenderDeadwood),
          Math.min(knockerDeadwood, defenderDeadwood),
        )}
      </>
    );
  if (step.reason === "gin_bonus" || step.reason === "big_gin_bonus")
    return <>{reasons.gin(rules, step.reason === "big_gin_bonus")}</>;
  if (step.reason !== "set_aside") return <>{reasons[step.reason]}</>;
  if (rules.set_aside !== "cards") return <>{reasons.pointsAside}</>;
  if (!aside.length) return <>{reasons.nothingAside(knockerDeadwood)}</>;
  return (
    <>
      {reasons.cardsAside(knockerDeadwood)} {aside}
    </>
  );
}

function LaidHand({ name, ending, at }: { name: string; ending: Showdown; at: number }) {
  const words = t.value;
  const hand = ending.hands[at] as LaidOutHand;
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
