import { Decisions, useOwnDecisions } from "../daily/decisions";
import { compare, Duel } from "../daily/duel";
import { formatDay } from "../daily/parts";
import { ShareButton } from "../daily/share";
import { shareText } from "../daily/share-text";
import { useTries } from "../daily/tries";
import { Week } from "../daily/week";
import { DealMark, isAlarming } from "../fair/mark";
import { Confetti } from "../finish/confetti";
import { Details } from "../finish/details";
import { FinishScreen, Title } from "../finish/screen";
import { t } from "../i18n";
import { StepUp, useLevelAfter } from "../level/after-match";
import { api } from "../net/api";
import type { Daily, Snapshot } from "../net/wire";
import { OpenReview } from "../review/open";
import { useLists } from "../saved/lists";
import { ErrorMessage } from "../ui/error-message";
import { Icon } from "../ui/icon";
import { useQuery } from "../ui/requests";
import { DownloadRecord } from "./menu";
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
  useLists();
  const played = useTries({ ...snapshot, table: saved.table });
  const { value: setup } = useQuery(api.setup, "");
  const expert = useQuery(() => api.expertDeal(saved), saved.table);
  const expertTotals = expert.value?.frames.at(-1)?.totals;
  const review = useOwnDecisions(saved);
  const level = useLevelAfter(saved.table);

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
  const outcome = expertTotals && compare(totals, expertTotals);
  const won = outcome === "ahead" || outcome === "level";
  const mark = deal && <DealMark snapshot={snapshot} deal={deal} verdict={verdict} />;
  const notes = (
    <>
      {isAlarming(verdict) && <div class="error alarm">{mark}</div>}
      <ErrorMessage error={expert.error ?? review.error} />
      <StepUp found={level} />
    </>
  );
  const footer = (
    <>
      <OpenReview saved={saved} seat={0} deal={1} short />
      <Details>
        {mark}
        <button type="button" class="button last-showdown" onClick={onShowdown}>
          {words.daily.showdown}
        </button>
        <DownloadRecord seat={saved} />
      </Details>
      <ShareButton text={text ?? null} />
    </>
  );
  return (
    <FinishScreen class="match-end daily-result" notes={notes} footer={footer}>
      <div class="match-result">
        <header class={`headline ${won ? "won" : ""}`} aria-live="polite">
          <Icon key={won} name={won ? "trophy" : "target"} />
          <Title text={outcome ? words.daily.outcomes[outcome] : words.daily.expertPlaying} />
          <p>
            {words.daily.title} · {formatDay(daily.date, { month: "long", day: "numeric" })}
          </p>
          {caveat && <p class="caveat">{caveat}</p>}
        </header>
        <Duel table={saved.table} own={totals} expert={expertTotals} />
      </div>
      <div class="panel own-play" data-guarded>
        <Decisions {...review} />
        <Week {...played} />
      </div>
      {outcome === "ahead" && <Confetti table={saved.table} />}
    </FinishScreen>
  );
}
