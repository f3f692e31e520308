import { afterEach, describe, expect, test } from "vitest";
import { clear } from "../src/browser/storage";
import { noteTakeBack } from "../src/fair/protocol";
import { handshake, newTable, SECRET, snapshots, verdict } from "./shuffled-deals";

afterEach(clear);

describe("a take-back", () => {
  /** Seat 0 throws a dealt card and sees the reply. Then it goes back, and throws its draw. */
  function play(table) {
    const { shown, spare } = snapshots(SECRET, [
      handshake(table, { friend: null, bot: true }),
      null,
    ]);
    const [dealt, drawn, ended] = shown;
    const [thrown, ...kept] = drawn.deal.hand.loose;
    const discard = { seat: 0, action: "discard", card: thrown };
    const regretted = structuredClone(drawn);
    regretted.deal.history.push(discard, ...ended.deal.history.slice(2));
    regretted.deal.discards.push(thrown, ended.deal.history[3].card);
    regretted.deal.hand.loose = kept;
    const counted = (snapshot, take_backs = 1) => ({ ...snapshot, take_backs });
    const see = (...all) => verdict(table, all);
    see(dealt, drawn);
    return { see, counted, drawn, regretted, dealt, ended, spare };
  }

  test.each([
    ["is fair if the player asked for it", true, 1, "fair"],
    ["is a warning if they did not", false, 1, "replayed"],
    ["is a warning if the server hides it", false, 0, "replayed"],
    ["is a warning if more went back than was asked for", true, 2, "replayed"],
  ])("%s", (_, asks, count, expected) => {
    const table = newTable();
    const { see, counted, drawn, regretted, ended } = play(table);
    see(regretted);
    if (asks) noteTakeBack(table, regretted);
    expect(see(counted(drawn, count), counted(ended, count))).toBe(expected);
  });

  test("is a warning if it goes back past the player's draw", () => {
    const table = newTable();
    const { see, counted, dealt, regretted, ended } = play(table);
    see(regretted);
    noteTakeBack(table, regretted);
    expect(see(counted(dealt), counted(ended))).toBe("replayed");
  });

  test("is allowed once for each time that it is asked for", () => {
    const table = newTable();
    const { see, counted, drawn, regretted, ended } = play(table);
    see(regretted);
    noteTakeBack(table, regretted);
    see(counted(drawn), counted(regretted));
    expect(see(counted(drawn, 2), counted(ended, 2))).toBe("replayed");
  });

  test("stays fair when a second tab lags behind", () => {
    const table = newTable();
    const { see, counted, drawn, regretted, ended } = play(table);
    see(regretted);
    noteTakeBack(table, regretted);
    expect(see(counted(drawn), regretted, counted(drawn), counted(ended))).toBe("fair");
  });

  test("does not excuse a wrong card in what was taken back", () => {
    const table = newTable();
    const { see, counted, drawn, regretted, ended, spare } = play(table);
    regretted.deal.history[3] = { seat: 1, action: "discard", card: spare };
    see(regretted);
    noteTakeBack(table, regretted);
    expect(see(counted(drawn), counted(ended))).toBe("failed");
  });
});
