import type { Carrier } from "./carrier";
import { Socket } from "./socket";

/** These routes wait their turn behind other tables' bots. */
const QUEUED = /\/(tables|hints|retries)$/;

export const network: Carrier = {
  request(path, secret, body) {
    const headers: Record<string, string> = {
      "Content-Type": "application/json",
      // The server takes the cookie only with this, which no other site's page can send.
      "X-Requested-With": "ginromi",
    };
    if (secret) headers.Authorization = `Bearer ${encodeURIComponent(secret)}`;
    return fetch(`/api${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body,
      signal: AbortSignal.timeout(QUEUED.test(path) ? 60_000 : 15_000),
    });
  },
  connect: (...args) => new Socket(...args),
};
