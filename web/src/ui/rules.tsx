import { Spread } from "../cards/card";
import type { Rules } from "../net/wire";
import { t } from "../words";
import { Dialog } from "./dialog";

const LAID_OFF = "QC";
const SET_ASIDE = "4D";

function Figure({ cards, caption, marked }: { cards: string; caption: string; marked?: boolean }) {
  const markOf = (card: string) =>
    card === LAID_OFF ? "laid-off" : card === SET_ASIDE ? "set-aside" : undefined;
  return (
    <figure>
      <Spread
        groups={cards.split("/").map((group) => group.trim().split(" "))}
        each={(card) => ({ mark: marked ? markOf(card) : undefined })}
      />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

/** The options of one match, in words. */
export function RulesInForce({ rules }: { rules: Rules }) {
  return (
    <ul class="in-force">
      {t.value.inForce(rules).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

interface RulesProps {
  /** The match that is being played, if any. */
  match?: { rules: Rules; rules_text: string };
  onClose: () => void;
}

export function RulesDialog({ match, onClose }: RulesProps) {
  const words = t.value;
  const text = words.rulesPage;
  return (
    <Dialog title={words.rules} onClose={onClose}>
      <div class="rules">
        {match && match.rules_text !== "romi" && (
          <section class="notice">
            <h3>{text.atThisTable}</h3>
            <RulesInForce rules={match.rules} />
          </section>
        )}
        <h3>{text.aimTitle}</h3>
        <p>{text.aim}</p>
        <div class="figures">
          <Figure cards="5H 6H 7H" caption={text.run} />
          <Figure cards="QC QD QS" caption={text.set} />
          <Figure cards="AS 8D KC" caption={text.loose} />
        </div>
        <p>{text.values}</p>
        <h3>{text.turnTitle}</h3>
        <p>{text.opening}</p>
        <p>{text.turn}</p>
        <h3>{text.knockTitle}</h3>
        <p>{text.limit}</p>
        <p>{text.knock}</p>
        <Figure cards="AS 2S 3S / 6C 6D 6H / 9C TC JC QC / 5D" caption={text.knocker} marked />
        <Figure cards="KD KH KS / 7H 8H 9H / 2H 4D 8S" caption={text.defender} marked />
        <h3>{text.undercutTitle}</h3>
        <p>{text.undercut}</p>
        <h3>Römi</h3>
        <Figure cards="AS 2S 3S / 4C 4D 4H / 9C TC JC QC" caption={text.gin} />
        <h3>{text.endTitle}</h3>
        <p>{text.stockOut}</p>
        <p>{text.match}</p>
        <h3>{text.controlsTitle}</h3>
        <p>{text.pointer}</p>
        <p>{text.keyboard}</p>
        <p class="small">{text.credit}</p>
      </div>
    </Dialog>
  );
}
