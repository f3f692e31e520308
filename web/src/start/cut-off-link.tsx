import { Link } from "../browser/route";
import { t } from "../i18n";
import { StartLayout } from "../layout/start-layout";
import { ErrorMessage } from "../ui/error-message";

/** Stands in for a review, an invitation or a table whose link has lost its end. */
export const CutOffLink = () => (
  <StartLayout>
    <section class="panel stack">
      <ErrorMessage error="cut_off_link" />
      <Link to="/" class="button">
        {t.value.home}
      </Link>
    </section>
  </StartLayout>
);
