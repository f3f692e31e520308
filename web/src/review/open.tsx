import { t } from "../i18n";
import { api } from "../net/api";
import { keepReview, type Seat } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { Icon } from "../ui/icon";
import { useMutation } from "../ui/requests";
import { reviewPath } from "./route";

interface OpenReviewProps {
  saved: Seat;
  seat: number;
  /** Without a deal, the whole match is opened. */
  deal?: number;
  /** This labels the button with one word. */
  short?: boolean;
}

export function OpenReview({ saved, seat, deal, short }: OpenReviewProps) {
  const words = t.value;
  const { run, busy, error, go } = useMutation();
  const label = deal ? words.coach.reviewDeal : words.coach.reviewMatch;
  const open = async () => {
    const { key } = await api.reviewTable(saved);
    keepReview({ key, table: saved.table, seat });
    go(reviewPath({ key, seat, deal }));
  };
  return (
    <>
      <button
        type="button"
        class="button open-review"
        title={label}
        aria-busy={busy}
        onClick={() => run(open)}
      >
        <Icon name="chart" />
        {short ? words.coach.review : busy ? words.preparing : label}
      </button>
      <ErrorMessage error={error} />
    </>
  );
}
