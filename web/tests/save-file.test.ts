import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { datedFile, saveFile } from "../src/ui/save-file";

const file = new File(["1"], "a.json");
const click = vi.fn();

beforeEach(() => {
  click.mockClear();
  vi.useFakeTimers();
  vi.stubGlobal("document", { createElement: () => ({ click }) });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  ["Europe/Budapest", "2026-03-04T23:30Z", ".csv", "ginromi-2026-03-05.csv", "text/csv"],
  ["America/Chicago", "2027-01-01T02:00Z", "-a.txt", "ginromi-2026-12-31-a.txt", "text/plain"],
  ["UTC", "2026-10-10T12:00Z", ".json", "ginromi-2026-10-10.json", "application/json"],
])("a file made in %s at %s has its type and the local date", (zone, now, suffix, name, type) => {
  vi.stubEnv("TZ", zone);
  vi.setSystemTime(now);
  const made = datedFile(new Blob(["1"]), suffix);
  expect([made.name, made.type]).toEqual([name, type]);
});

const PHONE = { touch: true, sheet: true, active: true, error: "", tapped: false };

test.each([
  ["a phone shares it", {}, "shared"],
  ["a computer downloads it", { touch: false }, "downloaded"],
  ["a phone with no share sheet downloads it", { sheet: false }, "downloaded"],
  ["closing the sheet downloads nothing", { error: "AbortError" }, "dropped"],
  ["a double tap downloads nothing", { error: "InvalidStateError", tapped: true }, "dropped"],
  ["a refused type is downloaded", { error: "NotAllowedError" }, "downloaded"],
  ["a late file waits for a tap", { error: "NotAllowedError", active: false }, "waiting"],
  ["it waits only once", { error: "NotAllowedError", active: false, tapped: true }, "downloaded"],
])("%s", async (_, differences, wanted) => {
  const { touch, sheet, active, error, tapped } = { ...PHONE, ...differences };
  const outcomes = [];
  const share = async ({ files }) => {
    if (error) throw new DOMException("", error);
    if (files[0] === file) outcomes.push("shared");
  };
  vi.stubGlobal("matchMedia", () => ({ matches: touch }));
  const userActivation = { isActive: active };
  vi.stubGlobal("navigator", sheet ? { share, canShare: () => true, userActivation } : {});
  if (!(await saveFile(file, { tapped }))) outcomes.push("waiting");
  if (click.mock.calls.length) outcomes.push("downloaded");
  expect(outcomes.join() || "dropped").toBe(wanted);
});
