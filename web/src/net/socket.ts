/** A seat's WebSocket reconnects by itself after a drop, a sleep or a restart. */

import type { Connection, Incoming, Outgoing } from "./carrier";

const PING: Outgoing = { type: "ping", position: null };
const PING_MS = 8000;
const ANSWER_MS = 5000;
const MAX_RETRY_MS = 3000;
/** Firefox holds a new socket back for up to a minute after others have failed. */
const MAX_CONNECT_MS = 80_000;

export class Socket implements Connection {
  private ws: WebSocket | null = null;
  private probe: AbortController | null = null;
  private failures = 0;
  private connectMs = ANSWER_MS;
  private timer = 0;
  private awaitingAnswer = false;
  private readonly closed = new AbortController();

  constructor(
    private readonly table: string,
    private readonly secret: string,
    private readonly onMessage: (message: Incoming) => void,
    private readonly onDrop: () => void,
  ) {
    const wake = () => (this.ws ? this.send(PING) : this.openOnceUp());
    addEventListener("online", wake, { signal: this.closed.signal });
    document.addEventListener("visibilitychange", wake, { signal: this.closed.signal });
    this.open();
  }

  /** Does nothing while disconnected: the caller sends again on the next snapshot. */
  send(message: Outgoing): void {
    if (this.ws?.readyState !== WebSocket.OPEN) return;
    this.ws.send(JSON.stringify(message));
    // Not every message has an answer, but a ping always has.
    if (message.type === "ping") this.expectAnswer();
    else if (!this.awaitingAnswer) this.schedule(1000, () => this.send(PING));
  }

  /** Disconnects, and waits before reconnecting. */
  pause(milliseconds: number): void {
    this.disconnect();
    this.schedule(milliseconds * (1 + Math.random() / 4), () => this.open());
  }

  close(): void {
    this.closed.abort();
    this.disconnect();
  }

  /** Asks over HTTP first, because each failed socket makes Firefox delay the next one more. */
  private openOnceUp(): void {
    this.disconnect();
    this.probe = new AbortController();
    const { signal } = this.probe;
    this.expectAnswer();
    // A proxy answers for a server that is down with 502, 503 or 504.
    fetch("/healthz", { cache: "no-store", signal })
      .then((response) => response.status < 500)
      .catch(() => false)
      .then((up) => signal.aborted || (up ? this.open() : this.reconnect()));
  }

  private open(): void {
    this.disconnect();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const ws = new WebSocket(`${scheme}://${location.host}/api/tables/${this.table}/socket`);
    this.ws = ws;
    this.schedule(this.connectMs, () => {
      this.connectMs = Math.min(MAX_CONNECT_MS, 2 * this.connectMs);
      this.reconnect();
    });
    ws.onopen = () => {
      this.connectMs = ANSWER_MS;
      this.expectAnswer();
      this.send({ type: "hello", secret: this.secret || null });
    };
    ws.onclose = () => this.reconnect();
    ws.onmessage = (event) => {
      const message: Incoming = JSON.parse(event.data);
      if (message.type === "snapshot") this.failures = 0;
      this.awaitingAnswer = false;
      this.schedule(PING_MS, () => this.send(PING));
      this.onMessage(message);
    };
  }

  /** A socket that died in a phone's sleep still looks open; only silence gives it away. */
  private expectAnswer(): void {
    if (this.awaitingAnswer) return;
    this.awaitingAnswer = true;
    this.schedule(ANSWER_MS, () => this.reconnect());
  }

  private reconnect(): void {
    this.disconnect();
    this.onDrop();
    const wait = Math.min(MAX_RETRY_MS, 200 * 2 ** this.failures++);
    this.schedule(wait * (0.5 + Math.random() / 2), () => this.openOnceUp());
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    this.awaitingAnswer = false;
    this.probe?.abort();
    if (!this.ws) return;
    this.ws.onopen = this.ws.onclose = this.ws.onmessage = null;
    this.ws.close();
    this.ws = null;
  }

  private schedule(milliseconds: number, callback: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(callback, milliseconds);
  }
}
