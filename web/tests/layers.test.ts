import { posix } from "node:path";
import { expect, test } from "vitest";

/** A folder of `src/` may import only from those after it, so there can be no circle. */
const LAYERS = [
  "standalone", // The carrier that talks to the worker; progress, updates, export and import.
  "worker", // Python's download and start, IndexedDB, and the service worker.
  ".",
  "player", // A server's first page, and the player's devices.
  "daily/watch", // The expert's play of a daily deal.
  "guided-deal",
  "table", // One seat's match.
  "finish", // The results of a deal and of a match.
  "start", // The first page, and joining by link.
  "club", // A club's screens and their tabs.
  "club/paper", // What a club prints, and its large screen.
  "club/evening", // Who is here, the rounds and their results.
  "club/parts", // What the club's screens share.
  "daily", // Today's deal: its tile, its result, the streak and the calendar.
  "pad",
  "pad/entry", // The form for the end of a deal.
  "lessons", // Rules of thumb, with puzzles to try them on.
  "practice", // Puzzles and the player's own mistakes, on one screen.
  "level", // The player's level: its badge, its chart and a step up.
  "habits", // Habits, and the reviews in the background.
  "analysis", // The form for any position.
  "lists", // The rows of matches, pads and reviews, and removing them.
  "review",
  "coach", // The hint, a reason, a grade and the list of advice.
  "board", // A running deal: the hand, the piles, dragging and animation.
  "play", // The last choices of an opponent and rules, and the button that deals with them.
  "layout", // Headers and settings.
  "rules", // The rules' form and their dialog.
  "saved", // The lists as they were last fetched, and the tokens that this browser keeps.
  "score", // A settlement, and a match's totals.
  "fair", // This browser's part of the shuffle, and its audit.
  "cards",
  "ui", // Shared controls, dialogs and the guard against double taps.
  "i18n",
  "locales",
  "net", // The generated client, the carrier's interface, and a socket that reconnects.
  "browser", // Storage, settings, the URL and its history.
  "styles", // Shared CSS. A feature's own lies in its folder.
];

const SOURCES = import.meta.glob("./**/*.{ts,tsx}", {
  base: "../src",
  query: "?raw",
  import: "default",
  eager: true,
});

/** Each language has a folder in `locales/`, and together they are one layer. */
const layerOf = (file) => posix.dirname(posix.normalize(file)).replace(/^locales\/.*/, "locales");

function badImports(sources) {
  return Object.entries(sources).flatMap(([file, text]) => {
    if (!LAYERS.includes(layerOf(file))) return [`${file} is in no layer`];
    const allowed = LAYERS.slice(LAYERS.indexOf(layerOf(file)));
    return [...text.matchAll(/(?:from|import)[ (]"(\.[^"]*)"/g)].flatMap(([, path]) => {
      const target = posix.join(posix.dirname(file), path);
      const layer = LAYERS.includes(target) ? target : layerOf(target);
      return allowed.includes(layer) ? [] : [`${file} imports ${path}`];
    });
  });
}

test("imports point down the layers", () => {
  expect(Object.keys(SOURCES)).toContain("./main.tsx");
  expect(badImports(SOURCES)).toEqual([]);
});

test.each([
  ["./coach/hint.tsx", 'import type { Session } from "../table/session";'],
  ["./locales/en/pad.ts", 'import { t } from "../../i18n";'],
  ["./pad/entry/draft.ts", 'import "../pad.css";'],
  ["./ui/icon.tsx", 'await import("../main");'],
  ["./unlisted/file.ts", ""],
])("the check objects to %s with %j", (file, text) => {
  expect(badImports({ [file]: text })).toHaveLength(1);
});

test("only its own catalogue and the list of languages name a language", () => {
  const codes = Object.keys(SOURCES).flatMap(
    (file) => /^\.\/locales\/(\w+)\/index/.exec(file)?.[1] ?? [],
  );
  const naming = Object.keys(SOURCES).filter((file) =>
    codes.some((code) => SOURCES[file].includes(`"${code}"`) && !file.includes(`/${code}/`)),
  );
  expect(naming).toEqual(["./i18n/languages.ts"]);
});
