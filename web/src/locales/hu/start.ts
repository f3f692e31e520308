import type { Words } from "../en";

export const start: Words["start"] = {
  play: "Játék",
  playMatch: "Jöhet egy mérkőzés",
};
