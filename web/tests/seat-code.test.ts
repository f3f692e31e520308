import { expect, test } from "vitest";
import { newSeatCode, readSeatCode, showSeatCode } from "../src/start/seat-code";

test("each code is new, and is read as it is shown", () => {
  const codes = Array.from({ length: 100 }, newSeatCode);
  expect(new Set(codes).size).toBe(100);
  expect(codes.map(showSeatCode).map(readSeatCode)).toEqual(codes);
});

test.each([
  [" ab1o cdil–2345 ", "AB10CD112345"],
  ["Ab10. Cd11_2345.", "AB10CD112345"],
  ["AB10-CD11-234", null],
  ["AB10-CD11-23456", null],
  ["AB10-CD11-234É", null],
])("%j is read as %j", (typed, code) => {
  expect(readSeatCode(typed)).toBe(code);
});
