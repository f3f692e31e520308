import { useEffect, useState } from "preact/hooks";
import { Link } from "../browser/route";
import { setSettings, settings } from "../browser/settings";
import { t } from "../i18n";
import { hasChosen } from "../play/choices";
import { lists } from "../saved/lists";
import { allMatches } from "../saved/matches";
import { IconButton } from "../ui/icon";
import { Label } from "./practice";

/**
 * Offers the guided deal, once, to somebody who has no match. That is known when the lists come,
 * or sooner with `firstVisit`.
 */
export function GuidedDealOffer({ firstVisit = false }: { firstVisit?: boolean }) {
  const words = t.value.start;
  // Stored choices tell of a match that has since been removed.
  const [open, setOpen] = useState(() => !settings.value.welcomed && !hasChosen());
  const [known, setKnown] = useState(false);
  // The lists from an earlier screen lack a match that was joined there, or a linked device's.
  const [earlier] = useState(lists.value);
  const listed = lists.value !== earlier;
  useEffect(() => {
    if (!firstVisit && !listed) return;
    setKnown(true);
    setSettings({ welcomed: true });
  }, [firstVisit, listed]);
  if (!open || !known || allMatches().length) return null;
  return (
    <div class="more newcomer">
      <Link to="/learn">
        <Label icon="learn" text={words.newcomer} />
      </Link>
      <IconButton icon="close" label={words.noGuidedDeal} onClick={() => setOpen(false)} />
    </div>
  );
}
