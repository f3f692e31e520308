import { Chip } from "./card";

/** Our own words, in which `{7H}` is a card. */
export function Sentence({ text }: { text: string }) {
  const parts = text.split(/\{(\w\w)\}/);
  return (
    <>{parts.map((part, index) => (index % 2 ? <Chip key={`${index}`} card={part} /> : part))}</>
  );
}
