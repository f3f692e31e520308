import { expect, test, vi } from "vitest";

vi.stubGlobal("STANDALONE", false);
vi.stubGlobal("document", { documentElement: { dataset: {} } });
vi.stubGlobal("navigator", { languages: ["en"], language: "en" });
vi.mock("../src/browser/route", () => ({ route: {} }));
const { lists } = await import("../src/saved/lists");
const { awaitingPlayer, finishedMatches, ordinaryMatches, waitingForPlayer } = await import(
  "../src/saved/matches"
);
const { namesIn, stateText } = await import("../src/lists/describe");

const FRIEND = {
  seat: 0,
  players: [
    { name: "Anna", bot: false },
    { name: "Béla", bot: false },
  ],
  awaited: [0],
  deadline: null,
  end: null,
  offer: null,
  unseen: [],
  in_deal: true,
  recorded_deals: 1,
};
const BOT = { players: [FRIEND.players[0], { name: "easy", bot: true }] };
const SHARED = { one_device: true };
const OVER = { end: { winner: 1, ending: "points" }, awaited: [], in_deal: false };

function pick(choose, matches) {
  const listed = Object.entries(matches).map(([table, each]) => ({ ...FRIEND, ...each, table }));
  lists.value = { matches: listed };
  return choose().map(({ table }) => table);
}

test("a friend's deadline comes first, and only the latest match that can wait for ever", () => {
  const matches = {
    daily: { ...BOT, daily: { counts: true } },
    practice: { ...BOT, practice: true },
    shared: { ...SHARED, awaited: [1] },
    bot: BOT,
    olderBot: BOT,
    olderShared: SHARED,
    late: { awaited: [1], deadline: 1 },
    theirTurn: { awaited: [1] },
    unseen: { ...OVER, unseen: [0] },
    myTurn: {},
  };
  expect(pick(waitingForPlayer, matches)).toEqual(["myTurn", "unseen", "late", "shared", "bot"]);
  expect(pick(awaitingPlayer, matches)).toEqual(["myTurn"]);
  expect(pick(ordinaryMatches, matches)).not.toContain("daily");
});

test("a match that was left for a later one does not wait", () => {
  expect(pick(waitingForPlayer, { later: { ...BOT, ...OVER }, left: BOT })).toEqual([]);
});

test("habits come from the player's own matches, and from daily deals that count", () => {
  const matches = {
    shared: { ...SHARED, ...OVER },
    onItsDay: { ...BOT, ...OVER, daily: { counts: true } },
    missed: { ...BOT, ...OVER, daily: { counts: false } },
    friend: OVER,
  };
  expect(pick(finishedMatches, matches)).toEqual(["onItsDay", "friend"]);
});

test.each([
  [{}, "Anna to move"],
  [{ awaited: [1] }, "Béla to move"],
  [{ in_deal: false }, "In progress"],
  [OVER, "Béla won"],
  [{ ...OVER, end: { winner: 0, ending: "resignation" } }, "Anna won"],
])("two on one device with %j are listed as %j", (changes, text) => {
  const match = { ...FRIEND, ...SHARED, ...changes };
  expect([namesIn(match), stateText(match)]).toEqual([["Anna", "Béla"], text]);
});
