import { useEffect } from "preact/hooks";
import { go } from "../browser/route";
import { nameOf, t } from "../i18n";
import { PageLayout } from "../layout/page-layout";
import { api } from "../net/api";
import type { Overview } from "../net/wire";
import { Failure } from "../play/next-step";
import { useLists } from "../saved/lists";
import { matchReviewedIn } from "../saved/matches";
import { keepReview } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { RadioGroup } from "../ui/fields";
import { useQuery } from "../ui/requests";
import { isReviewed } from "./final-review";
import { Replay } from "./replay";
import { type ReviewRoute, reviewPath } from "./route";
import { DealList, Progress, Summary } from "./summary";
import { TurningPoints } from "./turning-points";

const POLL_MS = 400;

export function Review({ route }: { route: ReviewRoute }) {
  const words = t.value;
  const { key, deal } = route;
  const { value: overview, error } = useQuery(() => api.overview(key, deal ?? 1), `${deal}`, {
    refetch: (answer) => (isReviewed(answer.deals) ? null : POLL_MS),
  });
  useLists();
  const match = matchReviewedIn(key);
  useEffect(() => {
    if (overview && !match) keepReview({ key, opened: true });
  }, [!overview]);
  return (
    <PageLayout
      class="review"
      title={words.coach.review}
      back={match && `/t/${match.table}`}
      match={overview ?? undefined}
    >
      {overview ? <ErrorMessage error={error} /> : <Failure error={error} />}
      {overview && <Content overview={overview} route={route} />}
    </PageLayout>
  );
}

function Content({ overview, route }: { overview: Overview; route: ReviewRoute }) {
  const words = t.value;
  const { players, deals } = overview;
  const seat = route.seat ?? (players[0]?.bot && !players[1]?.bot ? 1 : 0);
  const shown = players.map(nameOf);
  const names = shown[0] === shown[1] ? shown.map((name, at) => `${name} ${at + 1}`) : shown;
  const number = deals.length === 1 ? 1 : route.deal;
  const deal = number ? deals[number - 1] : undefined;
  const opening = !deal || route.frame === undefined;
  const move = (change: Partial<ReviewRoute>) => {
    const next = { ...route, seat, deal: number, ...change };
    // Back leads from a deal's moves to its opening, and from there to the whole match.
    const samePage = next.deal === number && (next.frame === undefined) === opening;
    go(reviewPath(next), samePage ? "replaceState" : "pushState");
    if (next.deal !== number) scrollTo(0, 0);
  };
  const props = { overview, names, seat, onMove: move };
  const only = deal && number;
  const inView = deal ? [deal] : deals;
  const done = isReviewed(inView);
  const turningPoints = done && <TurningPoints {...props} only={only} />;
  return (
    <>
      <nav class="review-nav">
        {deals.length > 1 && (
          <select
            aria-label={words.dealColumn}
            value={number ?? 0}
            onChange={({ currentTarget }) =>
              move({ deal: Number(currentTarget.value) || undefined, frame: undefined })
            }
          >
            <option value={0}>{words.coach.wholeMatch}</option>
            {deals.map((_, index) => (
              <option key={`${index}`} value={index + 1}>
                {words.dealNumber(index + 1)}
              </option>
            ))}
          </select>
        )}
        <RadioGroup
          label={words.coach.whose}
          hideLabel
          value={String(seat)}
          options={names.map((name, at) => [String(at), name])}
          onChange={(at) => {
            // After a click, the arrows should go on stepping through the moves.
            document.querySelector<HTMLElement>(".review-nav :focus:not(:focus-visible)")?.blur();
            move({ seat: Number(at) });
          }}
        />
      </nav>
      {opening && turningPoints}
      {number && deal?.summary && (
        <Replay key={number} {...props} route={{ ...route, deal: number }} hints={deal.hints} />
      )}
      {!opening && turningPoints}
      {done ? <Summary {...props} deals={inView} /> : <Progress deals={inView} />}
      {!deal && <DealList {...props} />}
    </>
  );
}
