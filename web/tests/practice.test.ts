import { beforeEach, expect, test, vi } from "vitest";
import sample from "../../tests/cases/drills-1.json";

const EMPTY = {
  signed_out: false,
  adopted: [],
  matches: [],
  pads: [],
  clubs: [],
  reviews: [],
  devices: [],
};
const api = vi.hoisted(() => ({ visit: vi.fn(), adoptSchedules: vi.fn() }));
vi.mock("../src/net/api", () => ({ api }));

let [storage, learner] = [];

beforeEach(async () => {
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  vi.stubGlobal("navigator", { userAgent: "" });
  vi.resetModules();
  vi.resetAllMocks();
  storage = await import("../src/browser/storage");
  ({ learner } = await import("../src/saved/practice"));
});

test("the drills that a browser has kept in format 1 stay until they are handed over", async () => {
  api.visit.mockResolvedValue({ ...EMPTY, player: "anna" });
  for (const [key, value] of Object.entries(sample)) storage.save(key, value);
  api.adoptSchedules.mockRejectedValueOnce(new Error("offline"));
  expect(await learner()).toEqual({ token: null, matches: [] });
  expect(storage.keysWith("drills.")).toEqual(["drills.sample-table"]);
  await learner();
  expect(api.adoptSchedules.mock.lastCall[0].schedules).toEqual([
    { exercise: "sample-table/1/1", streak: 4, due: null },
    { exercise: "sample-table/1/2", streak: 0, due: 1_799_999_999_000 },
    { exercise: "sample-table/1/3", streak: 1, due: 1_800_086_400_000 },
  ]);
  expect(storage.keysWith("drills.")).toEqual([]);
});

test("a browser without a cookie keeps one token for its answers", async () => {
  api.visit.mockResolvedValue({ ...EMPTY, player: null });
  const [{ token }, again] = await Promise.all([learner(), learner()]);
  expect(token).toMatch(/^[\w-]{8,64}$/);
  expect(again.token).toBe(token);
});
