import { effect } from "@preact/signals";
import { settings } from "../browser/settings";
import { t } from "../i18n";
import { byRank } from "./arrange";
import { DECK, FACE_DOWN, rankOf, suitOf } from "./deck";

declare const CARD_FACES: string;

const faceUrl = (card: string) => `${CARD_FACES}/${settings.value.fourColours ? 4 : 2}/${card}.svg`;

export function cardName(card: string): string {
  const { ranks, suits } = t.value;
  return t.value.cardName(ranks[rankOf(card)] ?? "", suits[suitOf(card)] ?? "");
}

/** Keeps every face loaded, so that a new card never shows blank. */
export function preloadFaces(): () => void {
  const images: HTMLImageElement[] = [];
  return effect(() => {
    images.length = 0;
    for (const card of DECK) {
      images.push(Object.assign(new Image(), { fetchPriority: "low", src: faceUrl(card) }));
    }
  });
}

/** Draws only the picture, so the caller must label the card. */
export function Face({ card }: { card: string }) {
  if (card === FACE_DOWN) return <span class="face back" />;
  return <img class="face" src={faceUrl(card)} alt="" draggable={false} />;
}

interface CardProps {
  card: string;
  /** A new card is animated from this `data-place`; see `board/animation.ts`. */
  from?: string;
  laidOff?: boolean;
  /** This CSS class highlights the card. */
  mark?: string;
}

function Card({ card, from, laidOff, mark = "" }: CardProps) {
  const words = t.value;
  const label = cardName(card) + (laidOff ? `, ${words.laidOff}` : "");
  return (
    <span
      class={`card ${laidOff ? "laid-off" : mark}`}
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
  aside?: string[];
  each?: (card: string) => Omit<CardProps, "card">;
}

/** Draws a hand face up, meld by meld. */
export function Spread({ melds, loose, aside = [], each }: SpreadProps) {
  const words = t.value;
  const sorted = loose.toSorted(byRank);
  const groups = [
    ...melds.map((cards) => ({ cards, kind: "melded", label: words.meld })),
    { cards: sorted.filter((card) => !aside.includes(card)), kind: "loose", label: words.deadwood },
    {
      cards: sorted.filter((card) => aside.includes(card)),
      kind: "set-aside",
      label: words.setAside,
    },
  ].filter((group) => group.cards.length);
  const style = { "--cards": melds.flat().length + loose.length, "--groups": groups.length };
  return (
    <span class="spread" style={style}>
      {groups.map(({ cards, kind, label }) => (
        // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
        <span key={cards[0]} class={`group ${kind}`} role="group" aria-label={label}>
          {cards.map((card) => (
            <Card key={card} card={card} {...each?.(card)} />
          ))}
        </span>
      ))}
    </span>
  );
}

export function suitClass(card: string): string {
  const suit = card.charAt(1);
  return `ink-${settings.value.fourColours ? suit : "DH".includes(suit) ? "H" : "S"}`;
}

/** Writes a card as text, such as `10♥`. The U+FE0E keeps a phone from drawing an emoji. */
export const cardText = (card: string, between = "") =>
  `${card.charAt(0).replace("T", "10")}${between}${"♣♦♥♠"[suitOf(card)]}\ufe0e`;

/** Draws a card inside a sentence. */
export function Chip({ card }: { card: string }) {
  return (
    <span class={`chip ${suitClass(card)}`} role="img" aria-label={cardName(card)}>
      {cardText(card)}
    </span>
  );
}
