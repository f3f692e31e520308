/** Makes short deals from a shuffle, and shows them to the audit. */

import { auditSnapshot, shuffleMessage, startAudit, verdictsAt } from "../src/fair/protocol";
import { hashOfHex, randomHex, shuffle } from "../src/fair/shuffle";

export const SECRET = "11".repeat(32);
export const FRIEND = "22".repeat(32);
export const OTHER = "33".repeat(32);

/** Runs the handshake for seat 0, and gives the bytes that the browser revealed. */
export function handshake(table, { secret = SECRET, friend = FRIEND, bot = false, deal = 1 } = {}) {
  const snapshot = { seat: 0, players: [{}, { bot }] };
  const pending = {
    deal,
    commitment: hashOfHex(secret),
    commitments: [null, null],
    revealed: [false, false],
  };
  const commit = shuffleMessage(table, snapshot, pending);
  return shuffleMessage(table, snapshot, {
    ...pending,
    commitments: [commit.value, friend && hashOfHex(friend)],
  }).value;
}

/** A short deal as seat 0 is shown it: both draw, seat 0 throws its draw, and seat 1 a dealt card. */
export function snapshots(secret, added, { number = 1, swapped = false, throws = 0 } = {}) {
  const { deck, dealer: first } = shuffle(secret, added);
  const dealer = swapped ? 1 - first : first;
  const dealt = (seat) => deck.slice(0, 20).filter((_, n) => n % 2 === Number(seat === dealer));
  const laid = (loose) => ({ melds: [], loose });
  const [thrown, kept] = [dealt(1)[throws], dealt(1).toSpliced(throws, 1)];
  const history = [
    { seat: 0, action: "draw", card: deck[21] },
    { seat: 0, action: "discard", card: deck[21] },
    { seat: 1, action: "draw", card: null },
    { seat: 1, action: "discard", card: thrown },
  ];
  const view = (moves, hand, pile, showdown = null) => ({
    seat: 0,
    take_backs: 0,
    deal: {
      number,
      dealer,
      upcard: deck[20],
      hand: laid(hand),
      discards: [deck[20], ...pile],
      history: structuredClone(history.slice(0, moves)),
      showdown,
    },
  });
  const hands = [laid(dealt(0)), laid([...kept, deck[22]])];
  const showdown = { proof: { secret, added }, hands, lay_offs: [], knocker: null };
  const shown = [
    view(0, dealt(0), []),
    view(1, [...dealt(0), deck[21]], []),
    view(4, dealt(0), [deck[21], thrown], showdown),
  ];
  return { shown, spare: deck[51] };
}

/** The same snapshot, from a moment at which the deal was still running. */
export const running = ({ deal, ...rest }) => ({ ...rest, deal: { ...deal, showdown: null } });

export function verdict(table, shown) {
  for (const snapshot of shown) auditSnapshot(table, snapshot);
  return verdictsAt(table)[shown[0].deal.number];
}

export function newTable(since = 1) {
  const table = randomHex();
  startAudit(table, since);
  return table;
}
