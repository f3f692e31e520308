import { t } from "../i18n";
import { api } from "../net/api";
import { Refusal } from "../net/request";
import { reviewPath } from "../review/route";
import { keepReview } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { useMutation } from "../ui/requests";
import { Label } from "./practice";

const MAX_RECORD_BYTES = 256_000;

/** Lets the player choose a record's file, and opens its review. */
export function OpenRecord() {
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
