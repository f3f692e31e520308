/** The page reaches the application through a carrier: the network, or the standalone app's worker. */

import type { Wire } from "./wire";

export type Outgoing = Wire["from_seat"];
export type Incoming = Wire["to_seat"];

export interface Connection {
  send(message: Outgoing): void;
  /** Disconnects, and waits before reconnecting. Only a server's limits call for it. */
  pause?(milliseconds: number): void;
  close(): void;
}

export interface Call {
  method: "GET" | "POST";
  url: string;
  token?: string;
  body?: Blob | string;
  /** The answer may have to wait for other tables' bots. */
  slow?: boolean;
}

export interface Carrier {
  /** Sends a request. A refusal is a response too, so this rejects only if no answer comes. */
  request(call: Call): Promise<Response>;
  connect(
    table: string,
    secret: string,
    onMessage: (message: Incoming) => void,
    onDrop: () => void,
  ): Connection;
}

export let carrier: Carrier;

/** The entry point calls this before anything is drawn. */
export function setCarrier(chosen: Carrier): void {
  carrier = chosen;
}
