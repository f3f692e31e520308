import { useEffect, useRef } from "preact/hooks";
import { Chip } from "../cards/card";
import { CardsField } from "../cards/field";
import { CardGrid } from "../cards/grid";
import { typedCards, type useCards } from "../cards/typed";
import { PARTS, type Part } from "../coach/link";
import { t } from "../i18n";
import { ErrorMessage } from "../ui/error-message";

export type ReadParts = Record<Part, ReturnType<typeof useCards>>;

interface PartsProps {
  texts: Record<Part, string>;
  read: ReadParts;
  part: Part;
  /** Whenever this value changes, any error in the typed cards is scrolled into view again. */
  asked: unknown;
  onPart: (part: Part) => void;
  onText: (part: Part, text: string) => void;
}

/** Lets each part of a position be tapped or typed. The grid comes first, so that it never moves. */
export function Parts({ texts, read, part, asked, onPart, onText }: PartsProps) {
  const words = t.value.analysis;
  const { cards, known, error } = read[part];
  // The upcard may have gone anywhere since it was turned up.
  const others = PARTS.filter((each) => part !== "upcard" && each !== "upcard" && each !== part);
  const pick = (card: string) => {
    // A tap must not overwrite typing that has not been understood.
    if (!known) return;
    const single = part === "upcard" || part === "top";
    const rest = cards.filter((each) => each !== card);
    const adds = rest.length === cards.length;
    onText(part, typedCards(adds ? [...(single ? [] : rest), card] : rest));
  };
  const typing = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error) typing.current?.scrollIntoView({ block: "nearest" });
  }, [error, asked]);
  return (
    <>
      <p class="small asking">{words.parts[part][1]}</p>
      <CardGrid
        label={words.parts[part][0]}
        chosen={cards}
        taken={others.flatMap((each) => read[each].cards)}
        takenLabel={words.elsewhere}
        onPick={pick}
      />
      <fieldset class="parts" aria-label={words.partsLabel}>
        {PARTS.map((each) => (
          <label key={each} class={read[each].error ? "invalid" : ""}>
            <input type="radio" name="part" checked={each === part} onChange={() => onPart(each)} />
            <b>
              {words.parts[each][0]}
              {read[each].cards.length > 1 && ` (${read[each].cards.length})`}
            </b>
            <span>
              {read[each].cards.map((card) => (
                <Chip key={card} card={card} />
              ))}
            </span>
          </label>
        ))}
      </fieldset>
      <div ref={typing} class="stack typing">
        <CardsField
          label={words.orType(words.parts[part][0])}
          value={texts[part]}
          onChange={(text) => onText(part, text)}
        />
        <ErrorMessage error={error || null} />
      </div>
    </>
  );
}
