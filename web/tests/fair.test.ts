import { afterEach, describe, expect, test } from "vitest";
import vectors from "../../tests/cases/shuffles.json";
import { clear, load, save } from "../src/browser/storage";
import {
  auditSnapshot,
  inheritAudit,
  noteOtherDevices,
  shuffleMessage,
  verdictsAt,
} from "../src/fair/protocol";
import { hashOfHex, randomHex, shuffle } from "../src/fair/shuffle";
import {
  FRIEND,
  handshake,
  newTable,
  OTHER,
  running,
  SECRET,
  snapshots,
  verdict,
} from "./shuffled-deals";

test.each(vectors)("the published vector %#", ({ secret, added, commitment, deck, dealer }) => {
  expect(shuffle(secret, added)).toEqual({ deck: deck.split(" "), dealer });
  expect(hashOfHex(secret)).toBe(commitment);
});

afterEach(clear);

describe("the verdict on a deal", () => {
  test("is fair when all adds up", () => {
    const table = newTable();
    expect(verdict(table, snapshots(SECRET, [handshake(table), FRIEND]).shown)).toBe("fair");
  });

  test.each([
    [0, true, "fair"],
    [1, true, "fair"],
    [1, false, "failed"],
  ])("with eleven cards shown by seat %i, and big gin %s, is %s", (knocker, bigGin, expected) => {
    const table = newTable();
    const { shown } = snapshots(SECRET, [handshake(table), FRIEND]);
    const { history, showdown, discards, hand } = shown[2].deal;
    const knock = Object.assign(history[2 * knocker + 1], { action: "knock" });
    if (!knocker) {
      showdown.hands[1].loose.splice(-1, 1, history[3].card);
      hand.loose.push(knock.card);
    }
    history.length = 2 * knocker + 2;
    discards.length = knocker + 1;
    showdown.hands[knocker].loose.push(knock.card);
    showdown.knocker = knocker;
    if (bigGin) knock.card = null;
    expect(verdict(table, shown)).toBe(expected);
  });

  test.each([
    ["another secret", (ours) => [OTHER, [ours, FRIEND]]],
    ["our bytes left out", () => [SECRET, [null, FRIEND]]],
    ["other bytes for the friend", (ours) => [SECRET, [ours, OTHER]]],
  ])("fails with %s", (_, used) => {
    const table = newTable();
    expect(verdict(table, snapshots(...used(handshake(table))).shown)).toBe("failed");
  });

  test.each([
    ["a dealt card", ([first], spare) => first.deal.hand.loose.splice(0, 1, spare)],
    ["the upcard", ([first], spare) => Object.assign(first.deal, { upcard: spare })],
    ["the dealer", ([, , last]) => Object.assign(last.deal, { dealer: 1 - last.deal.dealer })],
    ["our draw", ([, drawn], spare) => Object.assign(drawn.deal.history[0], { card: spare })],
    ["their discard", ([, , last], spare) => Object.assign(last.deal.history[3], { card: spare })],
    [
      "their last hand",
      ([, , last], spare) => last.deal.showdown.hands[1].loose.splice(0, 1, spare),
    ],
    ["the proof", ([, , last]) => Object.assign(last.deal.showdown, { proof: null })],
  ])("fails when the server changes %s", (_, tamper) => {
    const table = newTable();
    const { shown, spare } = snapshots(SECRET, [handshake(table), FRIEND]);
    tamper(shown, spare);
    expect(verdict(table, shown)).toBe("failed");
  });

  test("fails when a bot's seat adds to the shuffle", () => {
    const table = newTable();
    expect(verdict(table, snapshots(SECRET, [handshake(table, { bot: true }), FRIEND]).shown)).toBe(
      "failed",
    );
  });

  test("warns when the server deals without asking, unless the seat was elsewhere", () => {
    const { shown } = snapshots(SECRET, [OTHER, FRIEND]);
    expect([verdict(newTable(), shown), verdict(newTable(null), shown)]).toEqual([
      "elsewhere",
      "unchecked",
    ]);
  });

  test("warns when the shuffle starts again after our bytes were out", () => {
    const table = newTable();
    const first = handshake(table);
    const second = handshake(table, { secret: OTHER });
    expect(second).not.toBe(first);
    expect(verdict(table, snapshots(OTHER, [second, FRIEND]).shown)).toBe("restarted");
  });
});

describe("the verdict of a player who has other devices", () => {
  test("is fair only where this browser took part", () => {
    noteOtherDevices();
    const [here, elsewhere] = [newTable(), newTable()];
    const { shown } = snapshots(SECRET, [handshake(here), FRIEND]);
    expect([verdict(here, shown), verdict(elsewhere, shown)]).toEqual(["fair", "unchecked"]);
  });

  test("warns when another device finished a shuffle that began again", () => {
    noteOtherDevices();
    const table = newTable();
    handshake(table);
    expect(verdict(table, snapshots(OTHER, [SECRET, FRIEND]).shown)).toBe("restarted");
  });

  test.each([
    ["another secret", (ours) => [OTHER, [ours, FRIEND]]],
    ["our seat's bytes left out", () => [SECRET, [null, FRIEND]]],
    ["other bytes for the friend", (ours) => [SECRET, [ours, OTHER]]],
  ])("still fails with %s", (_, used) => {
    noteOtherDevices();
    const table = newTable();
    expect(verdict(table, snapshots(...used(handshake(table))).shown)).toBe("failed");
  });
});

describe("an honest deal is not called unfair", () => {
  /** Runs `act`, and drops what it stored, as full storage and a reload do, or another tab's write. */
  function unsaved(table, act) {
    const before = load(`fair.${table}`);
    const result = act();
    save(`fair.${table}`, before);
    return result;
  }

  test("when the note of our reveal is lost", () => {
    const table = newTable();
    const ours = unsaved(table, () => handshake(table));
    expect(verdict(table, snapshots(SECRET, [ours, FRIEND]).shown)).toBe("unchecked");
  });

  test("when only the note of the second shuffle is lost", () => {
    const table = newTable();
    handshake(table);
    const ours = unsaved(table, () => handshake(table, { secret: OTHER }));
    expect(verdict(table, snapshots(OTHER, [ours, FRIEND]).shown)).toBe("restarted");
  });

  test.each([
    ["a new secret", OTHER],
    ["the same secret, after a restore", SECRET],
  ])("when a device that we know nothing of shuffles again with %s", (_, secret) => {
    const table = newTable();
    const [first] = snapshots(SECRET, [handshake(table), FRIEND]).shown;
    const theirs = handshake(newTable(), { secret });
    const { shown } = snapshots(secret, [theirs, FRIEND]);
    expect(verdict(table, [first, ...shown])).toBe("restarted");
  });

  test("when a tab lags, or an answer is lost and the handshake repeated", () => {
    const table = newTable();
    const ours = handshake(table);
    const [first, second, last] = snapshots(SECRET, [ours, FRIEND]).shown;
    expect(handshake(table)).toBe(ours);
    expect(verdict(table, [first, second, first, last])).toBe("fair");
    expect(handshake(table)).toBe(ours);
    expect(verdict(table, [first, second, last])).toBe("fair");
  });

  test("when it is a practice deal, which has no shuffle", () => {
    const table = newTable(null);
    const { deal } = snapshots(SECRET, [OTHER, null]).shown.at(-1);
    deal.showdown.proof = null;
    expect(verdict(table, [{ seat: 0, deal, practice: true }])).toBeUndefined();
  });

  test.each([
    ["before its end", running],
    ["after its end", (snapshot) => snapshot],
  ])("when a restore takes back moves %s", (_, seen) => {
    const table = newTable();
    const added = [handshake(table), FRIEND];
    const before = snapshots(SECRET, added).shown.map(seen);
    const after = snapshots(SECRET, added, { throws: 1 }).shown;
    expect(verdict(table, [...before, ...after])).toBe("replayed");
  });

  test("when a restore gives the deal before another winner, and this one another dealer", () => {
    const table = newTable();
    const added = [handshake(table, { deal: 2 }), FRIEND];
    const [first] = snapshots(SECRET, added, { number: 2 }).shown;
    const after = snapshots(SECRET, added, { number: 2, swapped: true }).shown.slice(1);
    expect(verdict(table, [first, ...after])).toBe("replayed");
  });

  test("when a restore goes back to our shuffle from one that another device took part in", () => {
    noteOtherDevices();
    const table = newTable();
    const { shown } = snapshots(SECRET, [handshake(table), FRIEND]);
    const [first] = snapshots(OTHER, [SECRET, FRIEND]).shown;
    expect(verdict(table, [first, ...shown])).toBe("replayed");
  });

  test("when a restore has a finished deal shuffled again", () => {
    const table = newTable();
    expect(verdict(table, snapshots(SECRET, [handshake(table), FRIEND]).shown)).toBe("fair");
    const { shown } = snapshots(OTHER, [handshake(table, { secret: OTHER }), FRIEND]);
    expect(verdict(table, shown)).toBe("restarted");
  });

  test("when the friend promises other bytes after a restore: we ask for a new shuffle", () => {
    const table = newTable();
    const commitment = hashOfHex(SECRET);
    const commitments = [handshake(table), OTHER].map(hashOfHex);
    const pending = { deal: 1, commitment, commitments, revealed: [false, false] };
    const answer = shuffleMessage(table, { seat: 0, players: [{}, {}] }, pending);
    expect(answer).toEqual({ type: "reshuffle", commitment });
    const { shown } = snapshots(OTHER, [handshake(table, { secret: OTHER }), FRIEND]);
    expect(verdict(table, shown)).toBe("restarted");
  });
});

describe("cards that do not fit the shuffle fail", () => {
  function stacked(added, options) {
    const { shown, spare } = snapshots(SECRET, added, options);
    shown[2].deal.showdown.hands[1].loose.splice(0, 1, spare);
    return shown;
  }

  test("without any notes", () => {
    expect(verdict(newTable(null), stacked([OTHER, FRIEND]))).toBe("failed");
  });

  test.each(["first", "second"])("in the %s of a deal's two endings", (which) => {
    const table = newTable();
    const added = [handshake(table), FRIEND];
    const endings = [stacked(added, { throws: 1 }), snapshots(SECRET, added).shown];
    const shown = which === "first" ? endings : endings.toReversed();
    expect(verdict(table, shown.flat())).toBe("failed");
  });
});

test("a browser that lost its notes in mid-deal neither vouches nor accuses", () => {
  const table = newTable();
  const [first, ...rest] = snapshots(SECRET, [handshake(table), FRIEND]).shown;
  auditSnapshot(table, first);
  clear();
  handshake(table, { secret: OTHER, deal: 2 });
  expect(verdict(table, rest)).toBe("unchecked");
});

test("a deal that ended while the player was away is judged from the next snapshot", () => {
  const table = newTable();
  const { deal } = snapshots(SECRET, [handshake(table), FRIEND]).shown.at(-1);
  const next = { ...deal, number: 2, showdown: null };
  auditSnapshot(table, { seat: 0, last_deal: deal, deal: next });
  expect(verdictsAt(table)).toEqual({ 1: "fair" });
});

describe("a rematch", () => {
  function rematchOf(table, deals) {
    const rematch = randomHex();
    inheritAudit(table, rematch, deals);
    return rematch;
  }

  test("is checked against the shuffle that the last match left", () => {
    const table = newTable();
    const { shown } = snapshots(SECRET, [handshake(table, { deal: 3 }), FRIEND]);
    expect(verdict(rematchOf(table, 2), shown)).toBe("fair");
  });

  test("has the bytes that were promised, however many matches ago", () => {
    const table = newTable();
    const third = rematchOf(rematchOf(table, 2), 0);
    expect(handshake(third)).toBe(handshake(table, { deal: 3 }));
    expect(handshake(third)).not.toBe(handshake(table));
  });

  test("warns when the server drops a shuffle whose deck it knew", () => {
    const table = newTable();
    handshake(table, { deal: 3 });
    const rematch = rematchOf(table, 2);
    const { shown } = snapshots(OTHER, [handshake(rematch, { secret: OTHER }), FRIEND]);
    expect(verdict(rematch, shown)).toBe("restarted");
  });

  test("expects our bytes once we have shuffled at the last table", () => {
    const [moved, watched] = [newTable(null), newTable(null)];
    handshake(moved, { deal: 2 });
    const { shown } = snapshots(SECRET, [OTHER, FRIEND]);
    const verdicts = [newTable(), moved, watched].map((each) => verdict(rematchOf(each, 2), shown));
    expect(verdicts).toEqual(["elsewhere", "elsewhere", "unchecked"]);
  });

  test("keeps its own notes when the last match is opened again", () => {
    const table = newTable();
    const rematch = rematchOf(table, 2);
    const { shown } = snapshots(SECRET, [handshake(rematch), FRIEND]);
    inheritAudit(table, rematch, 2);
    expect(verdict(rematch, shown)).toBe("fair");
  });
});

test("our bytes stay secret until the friend's hash has come", () => {
  const table = newTable();
  const snapshot = { seat: 0, players: [{}, { bot: false }] };
  const pending = {
    deal: 1,
    commitment: hashOfHex(SECRET),
    commitments: [null, null],
    revealed: [false, false],
  };
  const { value } = shuffleMessage(table, snapshot, pending);
  expect(shuffleMessage(table, snapshot, { ...pending, commitments: [value, null] })).toBeNull();
});
