import { expect, test } from "vitest";
import { readTotal, withOtherSign } from "../src/club/evening/total";

test.each([
  ["104", 104],
  [" +7 ", 7],
  ["-20", -20],
  ["− 20", -20],
  ["–3", -3],
  ["-0", 0],
  ["１２", 12],
  ["", null],
  ["−", null],
  ["1.5", null],
  ["1 2", null],
  ["--4", null],
  ["100000", null],
])("the total %j reads as %j", (text, total) => expect(readTotal(text)).toBe(total));

test("the sign can be switched before the digits are typed, or after", () => {
  expect(["", "12", "+12", "-12", "−"].map(withOtherSign)).toEqual(["−", "−12", "−12", "12", ""]);
});
