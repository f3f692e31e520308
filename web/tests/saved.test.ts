import { afterEach, beforeEach, expect, test, vi } from "vitest";

const NAME = "f".repeat(64);
const EMPTY = {
  signed_out: false,
  adopted: [],
  matches: [],
  pads: [],
  clubs: [],
  reviews: [],
  devices: [],
};
const { visit } = vi.hoisted(() => ({ visit: vi.fn() }));
vi.mock("../src/net/api", () => ({ api: { visit } }));

let [storage, tokens, upgradeStorage, refreshLists] = [];

beforeEach(async () => {
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  vi.stubGlobal("navigator", { userAgent: "" });
  vi.resetModules();
  storage = await import("../src/browser/storage");
  tokens = await import("../src/saved/tokens");
  ({ upgradeStorage } = await import("../src/saved/upgrade"));
  ({ refreshLists } = await import("../src/saved/lists"));
});

afterEach(() => visit.mockReset());

const keepSeats = (...secrets) => {
  for (const secret of secrets) tokens.keepSeat({ table: `at-${secret}`, secret }, true);
};
const adoptAll = async ({ seats }) => ({ ...EMPTY, player: "anna", adopted: seats });

test("of an earlier version's lists only the tokens, the drafts and the invitation stay", () => {
  const summary = { opponent: { name: "Béla" }, state: "won" };
  const review = { key: "review-key", seat: 1 };
  const old = {
    "seat.played": { table: "played", secret: "one", summary, review, lostADeal: 4.5 },
    "seat.copied": { table: "copied", secret: "", summary, review: { key: NAME, seat: 0 } },
    "seat.invites": { table: "invites", secret: "two", invitation: "ticket", gone: false },
    "pad.pad-key": { token: "pad-key", names: ["Béla", "Őrs"] },
    [`pad.${NAME}`]: { token: NAME, names: ["Béla", "Őrs"] },
    "deal-draft.pad-key": [{ deal: 3 }],
    "review.opened": { key: "opened", players: [{ name: "Béla" }] },
  };
  for (const [key, value] of Object.entries(old)) storage.save(key, value);
  upgradeStorage();
  upgradeStorage();
  expect(tokens.keptTokens()).toEqual({
    seats: ["one", "two"],
    pads: ["pad-key"],
    clubs: [],
    reviews: [
      { key: "review-key", table: "played", seat: 1, lost: 4.5, opened: false },
      { key: "opened", table: null, seat: null, lost: null, opened: false },
    ],
  });
  expect(tokens.seatAt("invites").invitation).toBe("ticket");
  expect(storage.load(`deal-draft.${tokens.padName("pad-key")}`)).toEqual([{ deal: 3 }]);
  expect(JSON.stringify(storage.loadAll(""))).not.toContain("Béla");
});

test("a token is dropped once it is the player's, and one that opens nothing is shown once", async () => {
  keepSeats("known", "unknown");
  visit.mockResolvedValue({ ...EMPTY, player: "anna", adopted: ["known"] });
  await refreshLists();
  await refreshLists();
  expect(visit.mock.calls.map(([{ seats }]) => seats)).toEqual([["known", "unknown"], []]);
  expect(tokens.keptTokens().seats).toEqual(["unknown"]);
});

test("no token is dropped on a cookie that another tab may still replace", async () => {
  keepSeats("secret");
  visit.mockResolvedValueOnce({ ...EMPTY, player: null }).mockImplementation(adoptAll);
  expect((await refreshLists()).player).toBe("anna");
  expect(tokens.keptTokens().seats).toEqual(["secret"]);
});

test("more tokens than one request takes are all presented", async () => {
  keepSeats(...Array.from({ length: 450 }, (_, at) => `secret-${at}`));
  visit.mockImplementation(adoptAll);
  await refreshLists();
  expect([visit.mock.calls.length, tokens.keptTokens().seats]).toEqual([3, []]);
});

test("a browser that refuses the cookie keeps its tokens, and gets a rematch's", async () => {
  keepSeats("secret");
  const matches = [{ table: "rematch", secret: "secret" }];
  visit.mockResolvedValue({ ...EMPTY, player: null, matches });
  await refreshLists();
  await refreshLists();
  expect([visit.mock.calls.length, tokens.seatAt("rematch").secret]).toEqual([3, "secret"]);
});

test("a device that was signed out forgets all but its settings, and the name in those", async () => {
  keepSeats("secret");
  storage.save("settings", { name: "Anna", theme: "dark" });
  visit.mockResolvedValueOnce({ ...EMPTY, player: null, signed_out: true });
  visit.mockImplementation(adoptAll);
  await refreshLists();
  expect(storage.loadAll("")).toEqual([{ name: "", theme: "dark" }]);
});

test("a list that gets no answer counts as stale long before its request gives up", async () => {
  vi.useFakeTimers();
  const { listsError, listsTime } = await import("../src/saved/lists");
  let answer = (_: object) => {};
  visit.mockReturnValue(new Promise((resolve) => (answer = resolve)));
  const refreshed = refreshLists();
  await vi.advanceTimersByTimeAsync(4000);
  expect(listsError.value).toBe(null);
  await vi.advanceTimersByTimeAsync(2000);
  expect(listsError.value?.code).toBe("offline");
  answer({ ...EMPTY, player: "anna" });
  await refreshed;
  expect([listsError.value, listsTime.value]).toEqual([null, Date.now()]);
  await refreshLists();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(listsError.value).toBe(null);
  vi.useRealTimers();
});
