import { expect, test, vi } from "vitest";

vi.stubGlobal("document", { documentElement: { dataset: {} } });
vi.stubGlobal("navigator", { languages: ["en"], language: "en" });
const { explain } = await import("../src/lists/explain");

const RUNNING = {
  seat: 0,
  players: [{ name: "Anna" }, { name: "Béla" }],
  deal_count: 1,
  awaited: [0],
  deadline: Number.MAX_SAFE_INTEGER,
  end: null,
  offer: null,
  declined: null,
  unseen: [],
};
const ended = (winner, ending, unseen = [0]) => ({ end: { winner, ending }, unseen });

test.each([
  [{}, ""],
  [{ deadline: 1 }, "Your move is late, so Béla may claim the match."],
  [{ deadline: 1, awaited: [1] }, "Béla is late with a move. You may claim the match."],
  [{ deal_count: 0 }, "Open the match, and the cards are shuffled."],
  [{ deal_count: 0, awaited: [1] }, "The cards are dealt when Béla opens the match."],
  [{ deal_count: 0, players: [{}, { bot: true }] }, ""],
  [ended(0, "resignation"), "Béla resigned."],
  [ended(0, "resignation", [1]), ""],
  [ended(1, "points"), "The match was played to its end."],
  [ended(null, "called_off"), "There was no move for three days, and nobody wins."],
  [{ ...ended(1, "timeout"), offer: 1 }, "You lost. You did not move for three days."],
  [{ ...ended(1, "points", []), offer: 0 }, "You have offered a rematch."],
  [{ ...ended(1, "points", []), declined: 1 }, "Béla declined the rematch."],
  [{ ...ended(1, "points", []), declined: 0 }, ""],
])("a match with %j is explained as %j", (changes, text) => {
  expect(explain({ ...RUNNING, ...changes })).toBe(text);
});
