import { effect } from "@preact/signals";
import { settings } from "../settings";
import { t } from "../words";
import { byRank } from "./arrange";
import { DECK, UNNAMED } from "./deck";

declare const CARD_FACES: string;

const faceUrl = (card: string) => `${CARD_FACES}/${settings.value.fourColours ? 4 : 2}/${card}.svg`;

/** Keeps every face loaded, so that a new card never shows blank. */
export function preloadFaces(): () => void {
  const kept: HTMLImageElement[] = [];
  return effect(() => {
    kept.length = 0;
    for (const card of DECK) {
      kept.push(Object.assign(new Image(), { fetchPriority: "low", src: faceUrl(card) }));
    }
  });
}

/** The picture alone, for a place that names the card itself. */
export function Face({ card }: { card: string }) {
  if (card === UNNAMED) return <span class="face back" />;
  return <img class="face" src={faceUrl(card)} alt="" draggable={false} />;
}

interface CardProps {
  card: string;
  /** Where the card flies in from when it was nowhere on the screen; see `motion.ts`. */
  from?: string;
  mark?: "laid-off" | "set-aside";
}

export function Card({ card, from, mark }: CardProps) {
  const words = t.value;
  const notes = { "laid-off": words.laidOff, "set-aside": words.setAside };
  const label = words.cardName(card) + (mark ? `, ${notes[mark]}` : "");
  return (
    <span
      class={`card ${mark ?? ""}`}
      role="img"
      aria-label={label}
      data-card={from && card}
      data-from={from}
    >
      <Face card={card} />
    </span>
  );
}

interface SpreadProps {
  melds: string[][];
  loose: string[];
  each?: (card: string) => Omit<CardProps, "card">;
}

/** A hand that is laid down. */
export function Spread({ melds, loose, each }: SpreadProps) {
  const groups = loose.length ? [...melds, loose.toSorted(byRank)] : melds;
  const style = { "--cards": groups.flat().length, "--groups": groups.length };
  return (
    <span class="spread" style={style}>
      {groups.map((group, index) => (
        // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
        <span
          key={group[0]}
          class={index < melds.length ? "group melded" : "group"}
          role="group"
          aria-label={index < melds.length ? t.value.meld : t.value.deadwood}
        >
          {group.map((card) => (
            <Card key={card} card={card} {...each?.(card)} />
          ))}
        </span>
      ))}
    </span>
  );
}

/** A card inside a sentence. */
export function Chip({ card }: { card: string }) {
  const suit = card.charAt(1);
  const ink = settings.value.fourColours ? suit : "DH".includes(suit) ? "H" : "S";
  // The selector keeps a phone from drawing the suit as an emoji.
  const symbol = `${"♣♦♥♠"["CDHS".indexOf(suit)]}\ufe0e`;
  return (
    <span class={`chip ink-${ink}`} role="img" aria-label={t.value.cardName(card)}>
      {card.charAt(0).replace("T", "10") + symbol}
    </span>
  );
}
