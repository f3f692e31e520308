import { useState } from "preact/hooks";
import { go, Link } from "../browser/route";
import { Decisions, useOwnDecisions } from "../daily/decisions";
import { Duel } from "../daily/duel";
import { formatDay } from "../daily/parts";
import { ShareButton } from "../daily/share";
import { shareText } from "../daily/share-text";
import { useTries } from "../daily/tries";
import { Week } from "../daily/week";
import { DealMark, isAlarming } from "../fair/mark";
import { t } from "../i18n";
import { api } from "../net/api";
import type { Daily, Snapshot } from "../net/wire";
import { reviewPath } from "../review/route";
import { useLists } from "../saved/lists";
import { Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { Icon } from "../ui/icon";
import { useQuery } from "../ui/requests";
import { DownloadRecord } from "./menu";
import { Panel } from "./panel";
import type { Session } from "./session";

interface ResultProps {
  session: Session;
  snapshot: Snapshot;
  daily: Daily;
  /** This goes back to the deal's showdown. */
  onShowdown: () => void;
}

/** Shows a finished daily deal: the points beside `expert`'s, the decisions and the streak. */
export function DailyResult({ session, snapshot, daily, onShowdown }: ResultProps) {
  const words = t.value;
  const { totals, rules_text, deal } = snapshot;
  const [saved, verdict] = [session.seat, session.verdicts.value[1]];
  const [details, setDetails] = useState(false);
  useLists();
  const played = useTries({ ...snapshot, table: saved.table });
  const { value: setup } = useQuery(api.setup, "");
  const expert = useQuery(() => api.expertDeal(saved), saved.table);
  const expertTotals = expert.value?.frames.at(-1)?.totals;
  const review = useOwnDecisions(saved);

  const isFirstTry = played.tries.get(daily.date)?.table === saved.table;
  const caveat = isFirstTry ? (daily.counts ? null : words.daily.late) : words.daily.secondTry;
  const text =
    setup &&
    expertTotals &&
    review.decisions &&
    shareText({
      date: daily.date,
      rules: rules_text === setup.default_preset ? null : snapshot,
      points: totals[0] ?? 0,
      expertPoints: expertTotals[0] ?? 0,
      ...review.decisions,
      streak: played.streak.current,
      caveat,
    });
  const mark = deal && <DealMark snapshot={snapshot} deal={deal} verdict={verdict} />;
  const footer = (
    <>
      <button type="button" class="quiet" onClick={() => setDetails(true)}>
        {words.daily.details}
      </button>
      <ShareButton text={text ?? null} />
    </>
  );
  return (
    <Panel
      class="match-end daily-result"
      title={`${words.daily.title} · ${formatDay(daily.date, { month: "short", day: "numeric" })}`}
      footer={footer}
    >
      <div class="duel">
        <Duel own={totals} expert={expertTotals} />
        {caveat && <p class="caveat small">{caveat}</p>}
      </div>
      <div class="aftermath" data-guarded>
        <ErrorMessage error={expert.error ?? review.error} />
        {isAlarming(verdict) && mark}
        <Decisions {...review} />
        <div class="onward">
          <Link to={`/daily#${saved.table}`} class="button watch-expert">
            <Icon name="play" />
            {words.daily.watch}
          </Link>
          <button
            type="button"
            class="button open-review"
            aria-disabled={!review.key}
            onClick={() => review.key && go(reviewPath({ key: review.key, seat: 0, deal: 1 }))}
          >
            <Icon name="chart" />
            {words.coach.review}
          </button>
        </div>
        <Week {...played} />
      </div>
      {details && (
        <Dialog title={words.daily.details} onClose={() => setDetails(false)}>
          <div class="stack">
            {mark}
            <button type="button" class="button last-showdown" onClick={onShowdown}>
              {words.daily.showdown}
            </button>
            <DownloadRecord seat={saved} />
          </div>
        </Dialog>
      )}
    </Panel>
  );
}
