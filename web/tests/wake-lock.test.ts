import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { keepScreenOn } from "../src/pad/use-wake-lock";

let locks: { released: boolean }[];
const request = vi.fn(async () => {
  const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
  locks.push(lock);
  return lock;
});
async function heldAfter(event = "nothing"): Promise<number> {
  document.dispatchEvent(new Event(event));
  await vi.advanceTimersByTimeAsync(0);
  return locks.filter(({ released }) => !released).length;
}

beforeEach(() => {
  locks = [];
  vi.useFakeTimers();
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("navigator", { wakeLock: { request } });
});
afterEach(() => vi.useRealTimers());

test("one lock is held, taken again after the page was hidden, and given back", async () => {
  const stop = keepScreenOn();
  expect(await heldAfter("click")).toBe(1);
  locks[0].released = true;
  expect(await heldAfter("visibilitychange")).toBe(1);
  stop();
  expect(await heldAfter("click")).toBe(0);
});

test("a lock that comes after the pad was left is given back", async () => {
  keepScreenOn()();
  expect([await heldAfter(), locks.length]).toEqual([0, 1]);
});

test("a lock that was refused is asked for again at a tap", async () => {
  request.mockRejectedValueOnce(new DOMException("", "NotAllowedError"));
  keepScreenOn();
  expect([await heldAfter(), await heldAfter("click")]).toEqual([0, 1]);
});

test("a forgotten pad lets the screen sleep after half an hour", async () => {
  keepScreenOn();
  await vi.advanceTimersByTimeAsync(30 * 60_000 - 1);
  expect(await heldAfter()).toBe(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(await heldAfter()).toBe(0);
});
