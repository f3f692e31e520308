import { useState } from "preact/hooks";

const PIECES = 36;
const celebrated = new Set<string>();

/** Showers suits over a win, once, and not again when the player comes back from its review. */
export function Confetti({ table }: { table: string }) {
  const [falling, setFalling] = useState(() => !celebrated.has(table));
  celebrated.add(table);
  if (!falling) return null;
  return (
    <div
      class="confetti"
      aria-hidden="true"
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && setFalling(false)}
    >
      {[...Array(PIECES).keys()].map((piece) => (
        // The two factors scatter the pieces evenly, with no pattern that the eye would catch.
        <i key={piece} style={{ "--x": (piece * 0.618) % 1, "--late": (piece * 0.755) % 1 }} />
      ))}
    </div>
  );
}
