import { useEffect, useRef } from "preact/hooks";
import { Chip } from "../cards/card";
import { DECK } from "../cards/deck";
import { CardsField } from "../cards/field";
import { CardGrid } from "../cards/grid";
import type { useCards } from "../cards/typed";
import { PARTS, type Part } from "../coach/link";
import { t } from "../i18n";
import { ErrorMessage } from "../ui/error-message";

export type ReadParts = Record<Part, ReturnType<typeof useCards>>;

interface PartsProps {
  texts: Record<Part, string>;
  read: ReadParts;
  part: Part;
  /** The upcard has a row only where it matters. */
  withUpcard: boolean;
  /** Whenever this value changes, any error in the typed cards is scrolled into view again. */
  asked: unknown;
  onPart: (part: Part) => void;
  onText: (part: Part, text: string) => void;
  onTap: (card: string) => void;
}

/** Finds the other part that has a card, if the card cannot be in both. */
export function placeOf(card: string, part: Part, read: ReadParts): Part | undefined {
  const isUpcard = read.upcard.cards.includes(card);
  // The upcard may have gone anywhere since it was turned up, or since the opponent passed it.
  const agree = (one: Part, other: Part) =>
    one === "upcard" ||
    (one === "passed" &&
      (other === "discards" ||
        other === "top" ||
        (other === "hand" && (isUpcard || !read.upcard.cards.length))));
  return PARTS.find(
    (each) =>
      each !== part && read[each].cards.includes(card) && !agree(each, part) && !agree(part, each),
  );
}

/** Lets each part of a position be tapped or typed. The grid comes first, so that it never moves. */
export function Parts({ texts, read, part, withUpcard, asked, onPart, onText, onTap }: PartsProps) {
  const words = t.value.analysis;
  const { cards, error } = read[part];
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
        taken={DECK.filter((card) => placeOf(card, part, read))}
        takenLabel={words.elsewhere}
        onPick={onTap}
      />
      <fieldset class="parts" aria-label={words.partsLabel}>
        {PARTS.filter((each) => each !== "upcard" || withUpcard).map((each) => (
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

interface TextFieldProps {
  name: "stock" | "score" | "deals_played";
  value: string;
  onChange: (text: string) => void;
}

/** Takes text, since a number field would pass a mistyped number on as if it were left empty. */
export function TextField({ name, value, onChange }: TextFieldProps) {
  const [label, empty] = t.value.analysis.fields[name];
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        // A phone's number pad has neither a colon nor a minus.
        inputMode={name === "score" ? "text" : "numeric"}
        autocomplete="off"
        maxLength={30}
        placeholder={empty}
        {...{ name, value }}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
