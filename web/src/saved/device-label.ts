/** The first name whose pattern fits is taken, since browsers also claim to be one another. */
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux|CrOS/,
};
const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Samsung: /Samsung/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

/** Names this device well enough for its player to tell it from their others. */
export const deviceLabel = () =>
  [SYSTEMS, BROWSERS]
    .flatMap(
      (names) =>
        Object.entries(names).find(([, each]) => each.test(navigator.userAgent))?.[0] ?? [],
    )
    .join(", ");
