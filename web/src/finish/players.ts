/** Says who is who on the screens that end a deal or a match. */
export interface Players {
  /** These are by seat, and the player's own is "You". */
  names: string[];
  /** This seat is shown first, or nearest. */
  seat: number;
  /** The seat that is spoken to as "you". Two players on one device have none. */
  you: number | null;
}

/** Gives a seat's name for a sentence, in which null stands for the player. */
export const nameIn = ({ names, you }: Players, at: number) =>
  at === you ? null : (names[at] ?? "");

/** Gives the CSS class that has a seat's colour. */
export const sideOf = ({ seat }: Players, at: number) => (at === seat ? "near" : "far");
