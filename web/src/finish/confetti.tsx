import { useState } from "preact/hooks";

const PIECES = 36;
const celebrated = new Set<string>();

const scatter = () => ({ "--x": Math.random(), "--late": Math.random() });

/** Showers suits over a win, once, and not again when the player comes back from its review. */
export function Confetti({ table }: { table: string }) {
  const [pieces, setPieces] = useState(() =>
    celebrated.has(table) ? null : Array.from({ length: PIECES }, scatter),
  );
  celebrated.add(table);
  if (!pieces) return null;
  return (
    <div
      class="confetti"
      aria-hidden="true"
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && setPieces(null)}
    >
      {pieces.map((piece) => (
        <i key={piece["--x"]} style={piece} />
      ))}
    </div>
  );
}
