import { t } from "../i18n";
import { Refusal } from "../net/request";
import { ErrorMessage } from "../ui/error-message";
import { useMutation } from "../ui/requests";
import { applyUpdate, updateReady } from "./updates";

export function UpdateNotice() {
  const words = t.value.standalone;
  const { run, error } = useMutation();
  const update = async () => {
    if (!(await applyUpdate())) throw new Refusal("other_tabs");
  };
  if (!updateReady.value) return null;
  return (
    <section class="panel stack update">
      <p>{words.updateReady}</p>
      <ErrorMessage error={error} />
      <button type="button" class="button" onClick={() => run(update)}>
        {words.update}
      </button>
    </section>
  );
}
