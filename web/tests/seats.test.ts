import { afterEach, expect, test, vi } from "vitest";
import { clear, load } from "../src/browser/storage";
import { adoptSeat, allSeats, loadSeat, markGone, saveSeat, saveSummary } from "../src/saved/seats";

// The words need a document, and nothing here is shown.
vi.mock("../src/i18n", () => ({}));

afterEach(clear);

const listed = (changes = {}) => ({
  seat: 0,
  position: 9,
  players: [{ name: "Anna" }, { name: "Béla" }],
  totals: [0, 0],
  awaited: [0],
  deal_count: 1,
  offer: null,
  end: null,
  ...changes,
});

test("a seat that moves here leaves the player's other seats as they were", () => {
  for (const table of ["moved", "other"]) saveSummary(table, listed());
  adoptSeat("moved", "new", false);
  expect(["moved", "other"].map((table) => loadSeat(table).secret)).toEqual(["new", ""]);
});

test("a seat that comes back brings its rematches", () => {
  for (const table of ["first", "rematch"]) {
    adoptSeat(table, "old", true);
    markGone(table);
  }
  adoptSeat("rematch", "new", false);
  expect(allSeats().map(({ secret }) => secret)).toEqual(["new", "new"]);
});

test("the shuffles of a seat that was elsewhere need not be this browser's", () => {
  adoptSeat("table", "secret", true);
  markGone("table");
  saveSummary("table", listed());
  expect([allSeats().length, load("fair.table").since]).toEqual([1, null]);
});

test("a rematch that was taken off the list does not return with the match before it", () => {
  saveSummary("first", listed({ rematch: "removed" }));
  expect(allSeats().map(({ table }) => table)).toEqual(["first"]);
});

test("a summary that an earlier version stored gets its deadline", () => {
  saveSeat({ table: "old", secret: "secret", summary: { state: "yourTurn", position: 9 } });
  saveSummary("old", listed({ deadline: 5 }));
  expect(loadSeat("old").summary.deadline).toBe(5000);
});
