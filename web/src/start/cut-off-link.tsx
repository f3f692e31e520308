import { StartLayout } from "../layout/start-layout";
import { Failure } from "../play/next-step";

/** Stands in for a review, an invitation or a table whose link has lost its end. */
export const CutOffLink = () => (
  <StartLayout>
    <Failure error="cut_off_link" />
  </StartLayout>
);
