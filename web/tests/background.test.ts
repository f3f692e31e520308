import { afterEach, expect, test, vi } from "vitest";

const { api, stored } = vi.hoisted(() => ({
  api: { visit: vi.fn(), reviewFinishedMatch: vi.fn() },
  stored: new Map(),
}));
vi.mock("../src/net/api", () => ({ api }));
vi.mock("../src/browser/route", () => ({ route: {} }));

/** Loads the page with this finished match, leaves it open a while, and counts its requests. */
async function requestsInAVisit(match, refusal) {
  vi.useFakeTimers();
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  vi.stubGlobal("navigator", { userAgent: "" });
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key),
    setItem: (key, value) => stored.set(key, value),
  });
  vi.resetModules();
  const { Refusal } = await import("../src/net/request");
  const { reviewInBackground } = await import("../src/habits/background");
  const matches = [{ table: "table", end: { ending: "resignation" }, ...match }];
  const empty = { adopted: [], pads: [], clubs: [], reviews: [], devices: [] };
  api.visit.mockResolvedValue({ ...empty, player: "anna", matches });
  api.reviewFinishedMatch.mockReset().mockRejectedValue(new Refusal(refusal));
  const stop = reviewInBackground();
  await vi.advanceTimersByTimeAsync(60_000);
  stop();
  return api.reviewFinishedMatch.mock.calls.length;
}

afterEach(() => {
  stored.clear();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ["with no move", 0, "nothing_to_review", [0, 0]],
  ["that is too long", 900, "too_long", [1, 0]],
  ["whose review fails", 1, "review_failed", [1, 1]],
])("a match %s is not asked about again and again", async (_, recorded_deals, code, wanted) => {
  const visit = () => requestsInAVisit({ recorded_deals }, code);
  expect([await visit(), await visit()]).toEqual(wanted);
});
