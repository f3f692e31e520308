import { afterEach, expect, test, vi } from "vitest";

vi.stubGlobal("document", { documentElement: { dataset: {} } });
vi.stubGlobal("navigator", { languages: ["en"] });
const { setSettings } = await import("../src/browser/settings");
const { shareText } = await import("../src/daily/share-text");

afterEach(() => setSettings({ language: "en" }));

const RESULT = {
  date: "2026-12-31",
  rules: null,
  points: -8,
  expertPoints: 25,
  grades: ["good", "inaccuracy", "mistake", "blunder", ...Array(8).fill("best")],
  loss: 13.6,
  streak: 5,
  caveat: null,
};

test("the text has the date, the result, and a mark for each decision", () => {
  expect(shareText(RESULT).split("\n")).toEqual([
    "Gin römi · Daily deal · Dec 31, 2026",
    "Me −8 · Expert +25",
    "🟩🟨🟧🟥🟩🟩🟩🟩🟩🟩",
    "🟩🟩",
    "14 points given away",
    "🔥 Streak: 5 days",
  ]);
});

test("other rules are spelled out, and a deal that does not count boasts no streak", () => {
  setSettings({ language: "hu" });
  const rules = { rules_text: "gin:gin_bonus=40,knock_limit=0,spades_double=yes" };
  const lines = shareText({ ...RESULT, rules, caveat: "Nem számít." }).split("\n");
  expect(lines.slice(0, 2)).toEqual([
    "Gin römi · Napi játszma · 2026. dec. 31.",
    "Gin · Römiért: 40 · Kopogási határ: csak römi · Pikk felső lapnál dupla pont jár: igen",
  ]);
  expect(lines.slice(-2)).toEqual(["Hibákon 14 pont ment el", "Nem számít."]);
});
