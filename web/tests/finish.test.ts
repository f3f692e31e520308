import { expect, test } from "vitest";
import { highlightsOf, runningTotals, smallestLead, splitLead } from "../src/finish/figures";
import { nameIn } from "../src/finish/players";

const sheet = [{ points: [-30, 25] }, { points: [0, 0] }, { points: [25, -40] }];

const deal = (summary, { points = [0, 0], aided = [] } = {}) => ({
  result: points && { points },
  aided,
  summary: { luck: [0, 0], lost: [0, 0], best_decisions: [], costliest: [], ...summary },
});

const decision = (frame, swing, { seat = 0, action = "discard" } = {}) => ({
  frame,
  swing,
  seat,
  move: { action },
});

test("the totals run from the start, which for practice is not 0", () => {
  const running = runningTotals({ sheet, totals: [-5, -15] });
  expect(running.map(String)).toEqual(["0,0", "-30,25", "-30,25", "-5,-15"]);
  expect([smallestLead(running, 0), smallestLead(running, 1)]).toEqual([-55, -10]);
  expect(runningTotals({ sheet: sheet.slice(2), totals: [85, 0] })[0]).toEqual([60, 40]);
  expect(runningTotals({ sheet: [], totals: [0, 0] })).toEqual([[0, 0]]);
});

test("cards, play and the rest add up to the lead, and leave out a deal that was given up", () => {
  const deals = [
    deal({ luck: [20.4, -20.4], lost: [12.3, 2] }, { points: [25, -10] }),
    deal({ luck: [-5.2, 5.2], lost: [1, 4.1] }, { points: [-3, 25] }),
    deal({ luck: [50, -50], lost: [30, 0] }, { points: null }),
  ];
  expect(splitLead(deals, 0)).toEqual({ lead: 7, cards: 15, play: -7, rest: -1 });
  expect(splitLead(deals, 1)).toEqual({ lead: -7, cards: -15, play: 7, rest: 1 });
});

test("each seat has its own largest decisions of the whole match, or none", () => {
  const deals = [
    deal({ best_decisions: [decision(3, 4)], costliest: [decision(5, 9)] }),
    deal({ best_decisions: [decision(7, 6)], costliest: [decision(2, 30, { seat: 1 })] }),
  ];
  expect(highlightsOf(deals, 0)).toMatchObject({
    best: { deal: 2, frame: 7 },
    costliest: { deal: 1, frame: 5 },
  });
  expect(highlightsOf(deals, 1)).toMatchObject({ best: undefined, costliest: { swing: 30 } });
});

test("a turn with help earns no credit, and a knock only if nothing else does", () => {
  const best_decisions = [decision(5, 8), decision(9, 4), decision(13, 20, { action: "knock" })];
  const best = (aided) => highlightsOf([deal({ best_decisions }, { aided })], 0).best?.frame;
  expect([[], [6], [5], [4], [5, 9], [5, 9, 12]].map(best)).toEqual([5, 5, 9, 9, 13, undefined]);
});

test("a sentence has no name for the player, and cuts a long one between letters", () => {
  const players = { names: ["You", "🂡".repeat(21)], seat: 0, you: 0 };
  expect([nameIn(players, 0), nameIn(players, 1)]).toEqual([null, `${"🂡".repeat(18)}…`]);
});
