import { RichText } from "../cards/rich-text";
import { t } from "../i18n";
import { decimal, signed, signedDecimal } from "../i18n/format";
import type { Overview, ReviewedDeal } from "../net/wire";
import type { ReviewRoute } from "./route";

export interface ReviewProps {
  overview: Overview;
  names: string[];
  seat: number;
  onMove: (change: Partial<ReviewRoute>) => void;
}

const leadOf = ({ result }: ReviewedDeal, seat: number) =>
  (result?.points[seat] ?? 0) - (result?.points[1 - seat] ?? 0);

const sum = (numbers: number[]) => numbers.reduce((all, each) => all + each, 0);

/** Separates luck from play, for one deal or for the whole match. */
export function Summary({ overview, names, seat, only, onMove }: ReviewProps & { only?: number }) {
  const words = t.value.coach;
  const numbered = overview.deals.map((deal, index) => ({ ...deal, number: index + 1 }));
  const deals = numbered.filter(({ number }) => !only || number === only);
  if (deals.some((deal) => !deal.summary)) {
    return (
      <section class="panel stack loading">
        <label>
          {words.reviewing}
          <progress max={deals.length} value={sum(deals.map((deal) => deal.progress))} />
        </label>
      </section>
    );
  }
  const total = (figure: "lost" | "luck" | "mistakes", at: number) =>
    sum(deals.map((deal) => deal.summary?.[figure][at] ?? 0));
  const costliest = deals
    .flatMap(({ summary, number }) => summary?.costliest.map((slip) => ({ ...slip, number })) ?? [])
    .filter((slip) => slip.seat === seat)
    .toSorted((a, b) => b.loss - a.loss)
    .slice(0, 3);
  const rows: [string, (at: number) => string][] = [
    [words.lead, (at) => signed(sum(deals.map((deal) => leadOf(deal, at))))],
    [words.byCards, (at) => signedDecimal(total("luck", at))],
    [words.byDecisions, (at) => decimal(-total("lost", at))],
    [words.mistakes, (at) => String(total("mistakes", at))],
  ];
  return (
    <section class="panel stack summary">
      <h2>{words.luckAndPlay}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {[seat, 1 - seat].map((at) => (
              <th key={at} scope="col">
                <bdi>{names[at]}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, figure]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{figure(seat)}</td>
              <td>{figure(1 - seat)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small">
        {words.aboutLuck} {STANDALONE && t.value.standalone.roughCoach}
      </p>
      <h3>{costliest.length ? words.costliest : words.nothingCostly}</h3>
      <ol class="rows costliest">
        {costliest.map(({ number, frame, move, best, loss, mistake }) => (
          <li key={`${number} ${frame}`}>
            <button
              type="button"
              onClick={() => {
                onMove({ deal: number, frame });
                scrollTo(0, 0);
              }}
            >
              <strong>
                <RichText text={words.move(move, overview.rules)} />
              </strong>
              <strong class={mistake ? "wrong" : ""}>{decimal(-loss)}</strong>
              <span class="small">
                <RichText
                  text={(mistake ? words.better : words.maybeBetter)(
                    words.move(best, overview.rules),
                  )}
                />
              </span>
              <span class="small">{words.where(only ? null : number, frame + 1)}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function DealList({ overview, seat, onMove }: ReviewProps) {
  const words = t.value;
  return (
    <section class="panel deals">
      <h2>{words.coach.deals}</h2>
      <ol class="rows">
        {overview.deals.map((deal, index) => (
          <li key={`${index}`}>
            <button type="button" onClick={() => onMove({ deal: index + 1, frame: undefined })}>
              <strong>
                {words.dealNumber(index + 1)} ·{" "}
                {deal.result ? words.outcome(deal.result, overview.rules) : words.coach.givenUp}
              </strong>
              <strong>{signed(leadOf(deal, seat))}</strong>
              <span class="small">
                {deal.summary
                  ? words.coach.dealLine(
                      deal.summary.mistakes[seat] ?? 0,
                      decimal(deal.summary.lost[seat] ?? 0),
                    )
                  : words.coach.reviewing}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
