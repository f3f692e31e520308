import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { setCarrier } from "../src/net/carrier";
import { Session } from "../src/table/session";

const END = { winner: 0, ending: "points" };
const TABLE = { type: "snapshot", seat: 0, players: [{}, {}], sheet: [], deal: null, left: [] };
const RUNNING = { ...TABLE, end: null, offer: null, rematch: null, unseen: [] };

let [session, sent, receive] = [];

beforeEach(() => {
  vi.stubGlobal("window", globalThis);
  sent = [];
  setCarrier({
    connect(_table, _secret, onMessage) {
      receive = onMessage;
      return { send: (message) => sent.push(message), close() {} };
    },
  });
  session = new Session({ table: "table", secret: "" });
});

afterEach(() => vi.unstubAllGlobals());

const show = (position, changes = {}) => receive({ ...RUNNING, position, ...changes });

test.each([
  ["cancel", "seat_taken", {}],
  ["claim", "not_overdue", {}],
  ["call_off", "not_overdue", {}],
  ["rematch", "offer_gone", { end: END }],
  ["decline", "offer_gone", { end: END, offer: 1 }],
])("a waiting %s keeps its position, and is given up on %s", (type, code, table) => {
  show(5, table);
  session.submit(type);
  show(8, table);
  expect(sent).toEqual(Array(2).fill({ type, position: 5 }));
  receive({ type: "problem", code, params: {} });
  show(9, table);
  expect([sent.length, session.tooLate.value, session.unsent.value]).toEqual([2, code, false]);
  session.tooLate.value = null;
  receive({ type: "problem", code, params: {} });
  expect([session.tooLate.value, session.error.value]).toEqual([null, null]);
});

test("a result is marked as seen only while it is unseen for this seat", () => {
  for (const [position, unseen] of [[0, 1], [1]].entries()) {
    show(position, { end: END, unseen });
    session.markSeen();
  }
  expect(sent).toEqual([{ type: "seen", position: 0 }]);
});
