import { GradeName } from "../coach/grade";
import { t } from "../i18n";
import { signed } from "../i18n/format";
import type { DealSummary, Overview, ReviewedDeal } from "../net/wire";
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

const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"] as const;

export function Progress({ deals }: { deals: ReviewedDeal[] }) {
  return (
    <section class="panel stack loading">
      <label>
        {t.value.coach.reviewing}
        <progress max={deals.length} value={sum(deals.map((deal) => deal.progress))} />
      </label>
    </section>
  );
}

/** Sets the two players side by side, for one deal or for the whole match. */
export function Summary({ deals, names, seat }: ReviewProps & { deals: ReviewedDeal[] }) {
  const words = t.value.coach;
  const total = (figure: (summary: DealSummary) => number | undefined) =>
    sum(deals.map(({ summary }) => (summary && figure(summary)) ?? 0));
  const lost = (at: number) => total(({ lost }) => lost[at]);
  const rows: [string, (at: number) => string][] = [
    [words.lead, (at) => signed(sum(deals.map((deal) => leadOf(deal, at))))],
    [words.byCards, (at) => signed(total(({ luck }) => luck[at]))],
    [words.byDecisions, (at) => signed(-lost(at))],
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
        <tbody class="grades">
          {GRADES.map((grade) => (
            <tr key={grade}>
              <th scope="row">
                <GradeName grade={grade} />
              </th>
              {[seat, 1 - seat].map((at) => (
                <td key={at}>{total(({ grades }) => grades[at]?.[grade])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small">{words.aboutLuck}</p>
    </section>
  );
}

export function DealList({ overview, seat, onMove }: ReviewProps) {
  const words = t.value;
  const mistakes = ({ slips }: DealSummary, at: number) =>
    slips.filter((slip) => slip.mistake && slip.seat === at).length;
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
                      mistakes(deal.summary, seat),
                      mistakes(deal.summary, 1 - seat),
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
