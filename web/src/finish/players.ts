/** Says who is who on the screens that end a deal or a match. */
export interface Players {
  /** These are by seat, and the player's own is "You". */
  names: string[];
  /** This seat is shown first, or nearest. */
  seat: number;
  /** The seat that is spoken to as "you". Two players on one device have none. */
  you: number | null;
  winner: number | null;
}

const LONGEST_NAME = 20;

/** Gives a seat's name for a sentence, cut short if it is long, or null for the player. */
export function nameIn({ names, you }: Players, at: number): string | null {
  if (at === you) return null;
  const letters = [...(names[at] ?? "")];
  const shown = letters.length > LONGEST_NAME ? letters.slice(0, LONGEST_NAME - 2) : letters;
  return shown.join("").trimEnd() + (shown === letters ? "" : "…");
}

/** Gives the CSS class that has a seat's colour. Gold is the winner's, if there is one. */
export const sideOf = ({ seat, winner }: Players, at: number) =>
  at === (winner ?? seat) ? "in-gold" : "in-blue";
