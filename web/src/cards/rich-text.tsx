import { Chip } from "./card";

/** Draws a catalogue's text, in which `{7H}` stands for a card. */
export function RichText({ text }: { text: string }) {
  // A card keeps the punctuation around it on its own line.
  const parts = text.split(/(\(?\{\w\w\}[.,:;?)]*)/);
  const card = (part: string) => {
    const [before, name = "", after] = part.split(/[{}]/);
    return (
      <span class="nowrap">
        {before}
        <Chip card={name} />
        {after}
      </span>
    );
  };
  return <>{parts.map((part, index) => (index % 2 ? card(part) : part))}</>;
}
