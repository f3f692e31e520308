import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

vi.mock("idb", () => ({ openDB: vi.fn() }));

// A failed read aborts its transaction too, and a rejection that nobody handles fails the run.
const connection = (get: () => Promise<unknown>) => ({
  transaction() {
    const read = get();
    return { store: { get: () => read }, done: read.then(() => {}) };
  },
  close() {},
});
const failing = (name: string) => connection(() => Promise.reject(new DOMException("", name)));
const working = connection(async () => "row");
const onLost = vi.fn();
let call: () => Promise<unknown>;

beforeEach(async () => {
  vi.resetModules();
  vi.resetAllMocks();
  const { callDatabase } = await import("../src/worker/database");
  call = () => callDatabase("firstRow", ["table", "name"], onLost);
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test.each(["InvalidStateError", "UnknownError"])("an %s is met by reopening", async (name) => {
  openDB.mockResolvedValueOnce(failing(name)).mockResolvedValue(working);
  expect(await call()).toEqual({ value: "row" });
  expect(onLost.mock.calls).toEqual([[false]]);
});

test("a database that cannot be reopened is lost, until it can", async () => {
  openDB.mockRejectedValue(new DOMException("Connection lost.", "UnknownError"));
  expect(await call()).toEqual({ error: "storage" });
  openDB.mockResolvedValue(working);
  expect(await call()).toEqual({ value: "row" });
  expect(onLost.mock.calls).toEqual([[true], [false]]);
});

test("a database that does not answer is lost, and its late answer still counts", async () => {
  openDB.mockResolvedValue(connection(() => new Promise((done) => setTimeout(done, 8500, "row"))));
  const answer = call();
  await vi.advanceTimersByTimeAsync(7999);
  expect(onLost).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await answer).toEqual({ value: "row" });
  expect(onLost.mock.calls).toEqual([[true], [false]]);
});

test("a restart is not offered for a full device", async () => {
  openDB.mockResolvedValue(failing("QuotaExceededError"));
  expect(await call()).toEqual({ error: "storage_full" });
  expect(onLost.mock.calls).toEqual([[false]]);
});
