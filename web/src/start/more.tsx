import { Link } from "../browser/route";
import { t } from "../i18n";
import { api } from "../net/api";
import { Refusal } from "../net/request";
import { reviewPath } from "../review/route";
import { keepReview } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { Icon, type IconName } from "../ui/icon";
import { useMutation } from "../ui/requests";

const MAX_RECORD_BYTES = 256_000;

function Label({ icon, text: [name, about] }: { icon: IconName; text: string[] }) {
  return (
    <>
      <Icon name={icon} />
      <strong>{name}</strong>
      <span class="small">{about}</span>
    </>
  );
}

/** Links to the guided deal, the coach and the score pad. */
export function More() {
  const { more, preparing } = t.value;
  const { run, busy, error, go } = useMutation();
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    const bytes = await file?.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer();
    input.value = "";
    if (!bytes) return;
    if (bytes.byteLength > MAX_RECORD_BYTES) throw new Refusal("file_too_large");
    const review = await api.reviewRecord(new Blob([bytes]));
    keepReview(review);
    go(reviewPath(review));
  };
  return (
    <section class="panel more">
      <Link to="/learn">
        <Label icon="learn" text={more.learn} />
      </Link>
      <Link to="/habits">
        <Label icon="target" text={more.habits} />
      </Link>
      <Link to="/analyse">
        <Label icon="bulb" text={more.analyse} />
      </Link>
      <Link to="/pad">
        <Label icon="pencil" text={more.pad} />
      </Link>
      <label>
        <Label icon="chart" text={busy ? [preparing, more.record[1] ?? ""] : more.record} />
        <input
          type="file"
          class="sr-only"
          onChange={({ currentTarget }) => run(() => open(currentTarget))}
        />
      </label>
      <ErrorMessage error={error} />
    </section>
  );
}
