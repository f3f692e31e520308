export const start = {
  play: "Play",
  playMatch: "Play a match",
};
