/** A session holds a seat's latest snapshot, and resends whatever is not yet confirmed. */

import { batch, computed, signal } from "@preact/signals";
import { type Move, moveText, preview } from "../board/move";
import { load, remove, save } from "../browser/storage";
import {
  auditSnapshot,
  inheritAudit,
  noteTakeBack,
  shuffleMessage,
  startAudit,
  verdictsAt,
} from "../fair/protocol";
import { type Connection, carrier, type Incoming, type Outgoing } from "../net/carrier";
import { Refusal } from "../net/request";
import type { Ask, Resign, SetPace, ShuffleView, Snapshot, TakeBack } from "../net/wire";
import { type Seat, updateSeat } from "../saved/tokens";

const FATAL_CODES = ["no_seat", "seat_moved"];
/**
 * Refusals that are not shown. They come from a double tap, or from another tab or device, and the
 * next snapshot or connection puts things right.
 */
const HARMLESS_CODES = ["stale", "already_committed", "revoked", "player_left", "cannot_take_back"];
const LIMIT_CODES = ["too_fast", "seat_sockets", "address_sockets"];
const RETRY_MS = 1500;
const RESHUFFLE_MS = 3000;
const PAUSE_MS = 4000;
const MAX_PAUSE_MS = 15_000;
/** These refuse a request because the table changed before it arrived. */
const TOO_LATE_CODES = ["seat_taken", "not_overdue", "offer_gone"] as const;

type TooLateCode = (typeof TOO_LATE_CODES)[number];
type Question = "cancel" | "claim" | "call_off" | "rematch" | "decline";
type Request = Resign | TakeBack | (Ask & { type: Question });

interface Pending {
  move: Move;
  position: number;
  /**
   * The point of the match at which the move was made, from `turnOf`. Shuffling the next deal
   * changes `position` but not this, and the move is then sent again with the new position.
   */
  turn?: string;
}

/** Names a point of the match. A hint, a warning or a step of a shuffle does not change it. */
export const turnOf = ({ deal, end, take_backs }: Snapshot) =>
  `${deal?.number} ${deal?.history.length} ${!end}${take_backs ? ` ${take_backs}` : ""}`;

function isDone({ type }: Request, snapshot: Snapshot, before: Snapshot | null): boolean {
  const { end, offer, rematch, left, seat, can_take_back, take_backs } = snapshot;
  if (type === "take_back") return !can_take_back || take_backs !== before?.take_backs;
  if (type !== "rematch" && type !== "decline") return end !== null;
  if (type === "decline") return offer === null;
  return offer === seat || rematch !== null || left.length > 0;
}

/** Tells whether nobody on another device plays: the opponent is a bot, or shares this one. */
const isAlone = ({ players, seat, one_device }: Snapshot) => one_device || !!players[1 - seat]?.bot;

export class Session {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly connection = signal<"connecting" | "open" | "reconnecting" | "throttled">("connecting");
  /** The session goes on after an `error`, and ends with a `fatalCode`. */
  readonly error = signal<Refusal | null>(null);
  readonly fatalCode = signal<string | null>(null);
  /** The number of the latest deal that the player is ready for. "Next deal" raises it. */
  readonly readyFor = signal(1);
  /** This says why the last request came too late, until the player has read it. */
  readonly tooLate = signal<TooLateCode | null>(null);
  /** A request keeps the position at which it was made, so that waiting cannot change its meaning. */
  private readonly request = signal<Request | null>(null);
  private readonly pending = signal<Pending | null>(null);
  private readonly socket: Connection;
  /** This counts the pauses for rate limits since the table last changed. */
  private pauses = 0;
  private pace: SetPace["pace"] = "normal";
  private retry = 0;
  private reshuffle = 0;
  /** The number of the last deal for which this device asked to start the shuffle again. */
  private reshuffled = 0;

  /**
   * The deal to show. It includes the player's move before a server has confirmed it. The
   * standalone app waits for the answer instead, which takes only a moment.
   */
  readonly deal = computed(() => {
    const snapshot = this.snapshot.value;
    const pending = this.pending.value;
    if (!snapshot?.deal) return null;
    // A friend may have dealt again already, while this player has yet to see the showdown.
    const last = snapshot.last_deal;
    if (last && last.number >= this.readyFor.value) return last;
    return pending && !STANDALONE
      ? preview(snapshot.deal, snapshot.seat, pending.move)
      : snapshot.deal;
  });

  readonly verdicts = computed(() => (this.snapshot.value ? verdictsAt(this.seat.table) : {}));

  /** This is true while a move or a request awaits the server. */
  readonly unsent = computed(() => this.pending.value !== null || this.request.value !== null);

  constructor(readonly seat: Seat) {
    // The move is stored too, so that a reload during an outage does not drop it.
    this.pending.value = load<Pending>(`move.${seat.table}`);
    this.readyFor.value = load<number>(`ready.${seat.table}`) ?? 1;
    const onDrop = () => {
      if (this.connection.value === "throttled") this.error.value = null;
      this.connection.value = "reconnecting";
    };
    this.socket = carrier.connect(
      seat.table,
      seat.secret,
      (message) => this.receive(message),
      onDrop,
    );
  }

  close(): void {
    clearTimeout(this.retry);
    clearTimeout(this.reshuffle);
    this.socket.close();
  }

  play(move: Move): void {
    const snapshot = this.snapshot.value;
    if (!snapshot || this.unsent.value) return;
    this.setPending({ move, position: snapshot.position, turn: turnOf(snapshot) });
    this.sendMove();
  }

  nextDeal(): void {
    this.setReadyFor((this.deal.value?.number ?? 0) + 1);
    this.sendRequests();
  }

  submit(type: Question): void {
    this.ask({ type, position: this.snapshot.value?.position ?? null });
  }

  /** `seat` matters only where two players share the device. */
  resign(seat: number): void {
    this.ask({ type: "resign", position: null, seat });
  }

  setPace(pace: SetPace["pace"]): void {
    if (pace !== this.pace && this.snapshot.value) this.socket.send({ type: "pace", pace });
    this.pace = pace;
  }

  takeBack(): void {
    const snapshot = this.snapshot.value;
    if (!snapshot?.can_take_back || this.unsent.value) return;
    noteTakeBack(this.seat.table, snapshot);
    this.ask({ type: "take_back", position: snapshot.position });
  }

  /** Tells the server that the result is on the screen, so that no list shows it as new. */
  markSeen(): void {
    const snapshot = this.snapshot.value;
    if (snapshot?.unseen.includes(snapshot.seat))
      this.socket.send({ type: "seen", position: snapshot.position });
  }

  private ask(request: Request): void {
    this.request.value = request;
    this.sendRequests();
  }

  private receive(message: Incoming): void {
    if (message.type === "snapshot") this.show(this.mergeDelta(message));
    else if (message.type === "problem")
      this.onRefusal(new Refusal(message.code, {}, message.params));
  }

  /** Adds the score rows and moves that the server left out, having sent them before. */
  private mergeDelta({ deal, ...snapshot }: Snapshot): Snapshot {
    const last = this.snapshot.value;
    const sheet = [...(last?.sheet.slice(0, snapshot.sheet_from) ?? []), ...snapshot.sheet];
    const moves = last?.deal?.history.slice(0, deal?.history_from) ?? [];
    const merged = deal && { ...deal, history_from: 0, history: [...moves, ...deal.history] };
    const unmoved = merged?.history.every(({ seat }) => seat !== snapshot.seat) && !merged.showdown;
    const kept = last?.deal?.number === deal?.number ? last?.last_deal : null;
    const last_deal = (unmoved && (snapshot.last_deal ?? kept)) || null;
    return { ...snapshot, sheet_from: 0, sheet, deal: merged, last_deal };
  }

  private show(snapshot: Snapshot): void {
    auditSnapshot(this.seat.table, snapshot);
    if (snapshot.rematch && !STANDALONE) {
      inheritAudit(this.seat.table, snapshot.rematch, snapshot.deal_count);
      if (this.seat.secret) updateSeat(snapshot.rematch, { secret: this.seat.secret });
    }
    const reconnected = this.connection.value !== "open";
    const advanced = this.snapshot.value?.position !== snapshot.position;
    if (advanced) this.pauses = 0;
    batch(() => {
      if (reconnected || advanced) this.error.value = null;
      const pending = this.pending.value;
      if (pending && pending.position !== snapshot.position) {
        const stands = pending.turn === turnOf(snapshot);
        this.setPending(stands ? { ...pending, position: snapshot.position } : null);
      }
      const request = this.request.value;
      if (request && isDone(request, snapshot, this.snapshot.value)) this.request.value = null;
      // The player may have asked for the next deal in another tab.
      if (isAlone(snapshot) && snapshot.shuffle?.commitments[snapshot.seat])
        this.readyFor.value = snapshot.shuffle.deal;
      // After a restore the table goes back, and its showdowns must not be skipped.
      const { deal } = snapshot;
      if (deal && this.readyFor.value > deal.number + Number(!!deal.showdown))
        this.setReadyFor(deal.number);
      this.snapshot.value = snapshot;
      this.connection.value = "open";
    });
    // A new connection begins at the normal pace.
    if (reconnected && this.pace !== "normal") this.socket.send({ type: "pace", pace: this.pace });
    if (reconnected || advanced) this.sendMove();
    this.sendRequests();
  }

  private onRefusal(refusal: Refusal): void {
    const { code, params } = refusal;
    // Unless the database failed, a take-back that is refused once would be refused for ever.
    const passing = code.startsWith("storage") || LIMIT_CODES.includes(code);
    if (this.request.value?.type === "take_back" && !passing) this.request.value = null;
    const tooLate = TOO_LATE_CODES.find((each) => each === code);
    if (tooLate) {
      // A request is sent with each snapshot, so it may be refused more than once.
      if (this.request.value) this.tooLate.value = tooLate;
      this.request.value = null;
    } else if (FATAL_CODES.includes(code)) {
      this.close();
      // If the seat comes back, another device will have shuffled in the meantime.
      if (this.snapshot.value) startAudit(this.seat.table, null);
      this.fatalCode.value = code;
    } else if (params.rate === "tables") {
      // Only the rematch is refused, and the socket stays open.
      this.request.value = null;
      this.error.value = refusal;
    } else if (LIMIT_CODES.includes(code)) {
      // The move is sent again after the pause. Reconnecting as soon as the server allows would
      // spend the allowance on the hello, and have the move refused for ever.
      const pause = Math.min(MAX_PAUSE_MS, PAUSE_MS * 1.5 ** this.pauses++);
      this.socket.pause?.(1000 * Number(params.seconds ?? 0) + pause);
      this.connection.value = "throttled";
      this.error.value = refusal;
    } else if (!HARMLESS_CODES.includes(code)) {
      this.setPending(null);
      this.error.value = refusal;
      if (!code.startsWith("storage")) return;
      // One failure may be reported twice, and two timers for each would soon flood the table.
      clearTimeout(this.retry);
      this.retry = window.setTimeout(() => this.sendRequests(), RETRY_MS);
    }
  }

  private setReadyFor(deal: number): void {
    this.readyFor.value = deal;
    save(`ready.${this.seat.table}`, deal);
  }

  private setPending(pending: Pending | null): void {
    this.pending.value = pending;
    if (pending && !STANDALONE) save(`move.${this.seat.table}`, pending);
    else remove(`move.${this.seat.table}`);
  }

  /** Resending is safe: the position lets the server play a move only once. */
  private sendMove(): void {
    const pending = this.pending.value;
    if (pending)
      this.socket.send({ type: "move", position: pending.position, move: moveText(pending.move) });
  }

  private sendRequests(): void {
    const snapshot = this.snapshot.value;
    if (!snapshot) return;
    if (this.request.value) this.socket.send(this.request.value);
    // With a friend, the shuffle never waits for a tap, since it would then cost them a visit.
    const shuffle = snapshot.shuffle ?? snapshot.next_shuffle;
    clearTimeout(this.reshuffle);
    if (!shuffle || (isAlone(snapshot) && shuffle.deal > this.readyFor.value)) return;
    const message = shuffleMessage(this.seat.table, snapshot, shuffle);
    if (message?.type === "reshuffle") this.reshuffleSoon(message, shuffle, snapshot);
    else if (message) this.socket.send(message);
  }

  /**
   * Asks to start the shuffle again, because another device committed to this seat's bytes. It
   * usually waits first, since that device will reveal them if it is in use. Until the friend has
   * committed, it asks only once a deal, or two devices would keep undoing each other's shuffle.
   */
  private reshuffleSoon(
    message: Outgoing,
    { deal, commitments }: ShuffleView,
    snapshot: Snapshot,
  ): void {
    const other = 1 - snapshot.seat;
    const friendOwes = !isAlone(snapshot) && !commitments[other];
    if (this.reshuffled === deal && friendOwes) return;
    // An absent friend has shown no bytes yet, so starting again now costs them no warning.
    const delay = friendOwes && !snapshot.players[other]?.connected ? 0 : RESHUFFLE_MS;
    this.reshuffle = window.setTimeout(() => {
      this.reshuffled = deal;
      this.socket.send(message);
    }, delay);
  }
}
