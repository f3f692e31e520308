/** Points with a real minus sign. */
export const signed = (points: number, plus = "+") =>
  points < 0 ? `−${-points}` : `${points > 0 ? plus : ""}${points}`;
