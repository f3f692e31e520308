import { useState } from "preact/hooks";
import { Chip } from "../../cards/card";
import { HAND_SIZE } from "../../cards/deck";
import { CardsField } from "../../cards/field";
import { CardGrid } from "../../cards/grid";
import { typedCards, type useCards } from "../../cards/typed";
import { t } from "../../i18n";
import type { Rules } from "../../net/wire";
import { ErrorMessage } from "../../ui/error-message";
import { RadioGroup } from "../../ui/fields";

interface CardsProps {
  rules: Rules;
  names: string[];
  texts: [string, string];
  read: ReturnType<typeof useCards>[];
  first: number;
  /** Each seat's hand is to have this many cards. */
  sizes: number[];
  onChange: (texts: [string, string]) => void;
}

/** Lets the players tap or type both hands. */
export function ByCards({ rules, names, texts, read, first, sizes, onChange }: CardsProps) {
  const words = t.value.pad;
  const [chosen, setSeat] = useState<number | null>(null);
  const seat = chosen ?? first;
  const [mine = [], theirs = []] = [seat, 1 - seat].map((at) => read[at]?.cards);
  const bigGin = sizes.some((size) => size > HAND_SIZE);
  const write = (text: string) => {
    setSeat(seat);
    onChange(seat ? [texts[0], text] : [text, texts[1]]);
  };
  const pick = (card: string) => {
    // A tap must not overwrite typing that has not been understood.
    if (!read[seat]?.known) return;
    const cards = mine.includes(card) ? mine.filter((each) => each !== card) : [...mine, card];
    write(typedCards(cards));
    const filled = cards.length === sizes[seat] && mine.length < cards.length;
    if (filled && theirs.length < HAND_SIZE) setSeat(1 - seat);
  };
  return (
    <div class={`stack entry ${read[seat]?.error ? "invalid" : ""}`}>
      <RadioGroup
        label={bigGin ? `${words.whoseHand}, ${words.orEleven(rules)}` : words.whoseHand}
        value={String(seat)}
        options={names.map((name, at) => [
          String(at),
          `${read[at]?.cards.length}/${sizes[at]} · ${name}`,
        ])}
        onChange={(at) => setSeat(Number(at))}
      />
      <CardGrid
        label={words.handOf(names[seat] ?? "")}
        chosen={mine}
        taken={theirs}
        takenLabel={words.taken}
        onPick={pick}
      />
      <CardsField label={words.orType} value={texts[seat] ?? ""} onChange={write} />
      <ErrorMessage error={read[seat]?.error || null} />
      <p class="read">
        {mine.map((card) => (
          <Chip key={card} card={card} />
        ))}
      </p>
    </div>
  );
}
