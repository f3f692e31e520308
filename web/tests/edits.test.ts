import { expect, test } from "vitest";
import { changesTo } from "../src/rules/edits";

const option = (name, more = {}) => ({
  name,
  needs: {},
  moot_if: [],
  match_length: false,
  ...more,
});
const setup = {
  default_preset: "romi",
  presets: {
    romi: { scoring: "debit", set_aside: "cards", knock_bonus: 25, target: 100 },
    gin: { scoring: "difference", set_aside: "cards", knock_bonus: 0, target: 100 },
  },
  options: [
    option("scoring"),
    option("set_aside", { needs: { scoring: "debit" } }),
    option("knock_bonus", { moot_if: [{ target: 1, scoring: "difference" }] }),
    option("target", { match_length: true }),
  ],
};

test("edits change a preset only where they apply and differ, but a length always stays", () => {
  const edits = { set_aside: "points", knock_bonus: 0, target: 100 };
  expect(changesTo(setup, "romi", edits)).toEqual(edits);
  expect(changesTo(setup, "gin", edits)).toEqual({ target: 100 });
});

test("an option that has lost its effect goes back to the chosen preset's value", () => {
  expect(changesTo(setup, "gin", { knock_bonus: 7, target: 1 })).toEqual({ target: 1 });
  expect(changesTo(setup, "romi", { knock_bonus: 7, target: 1 }).knock_bonus).toBe(7);
});
