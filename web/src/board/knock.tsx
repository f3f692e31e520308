import { useState } from "preact/hooks";
import { Chip } from "../cards/card";
import { Layouts } from "../cards/layouts";
import { t } from "../i18n";
import type { DealView, Discard, Rules } from "../net/wire";
import { Dialog } from "../ui/dialog";
import type { Move } from "./move";

const keyOf = (melds: string[][]) => String(melds.map((meld) => meld.toSorted()).sort());

/** Shows what a knock would lay down, before anything is sent. */
export function KnockPreview({
  rules,
  deal,
  ...props
}: {
  rules: Rules;
  deal: DealView;
  choice: Discard;
  /** The layout with these melds is chosen at first. Otherwise it is the first one. */
  melds?: string[][] | null;
  onKnock: (move: Move, gin: boolean) => void;
  onClose: () => void;
}) {
  const words = t.value;
  const { card, knocks } = props.choice;
  const suggested = knocks.findIndex(({ melds }) => keyOf(melds) === keyOf(props.melds ?? []));
  const [chosen, setChosen] = useState(Math.max(0, suggested));
  const layout = knocks[chosen];
  const gin = layout?.deadwood === 0;
  const big = gin && deal.big_gin;
  const footer = (
    <>
      <button type="button" class="button" onClick={props.onClose}>
        {words.cancel}
      </button>
      <button
        type="button"
        class="button gold"
        autofocus
        onClick={() => props.onKnock({ action: "knock", card, melds: layout?.melds }, gin)}
      >
        {gin ? words.confirmGin(rules, big) : words.confirmKnock(layout?.deadwood ?? 0)}
      </button>
    </>
  );
  return (
    <Dialog
      title={gin ? words.gin(rules, big) : words.knock}
      onClose={props.onClose}
      footer={footer}
    >
      {!big && (
        <p>
          {words.youDiscard} <Chip card={card} />
        </p>
      )}
      <Layouts
        legend={knocks.length > 1 ? words.chooseLayout : words.youLayDown}
        layouts={big ? [deal.hand] : knocks}
        chosen={chosen}
        onChoose={setChosen}
      />
    </Dialog>
  );
}
