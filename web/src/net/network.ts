import type { Carrier } from "./carrier";
import { Socket } from "./socket";

/** These routes may wait for the server to compile its bot. */
const MAY_COMPILE = /\/(tables|hints|retries)$/;

export const network: Carrier = {
  request(path, secret, body) {
    const headers: Record<string, string> = { "Content-Type": "application/json" };
    if (secret) headers.Authorization = `Bearer ${encodeURIComponent(secret)}`;
    return fetch(`/api${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body,
      signal: AbortSignal.timeout(MAY_COMPILE.test(path) ? 180_000 : 15_000),
    });
  },
  connect: (...args) => new Socket(...args),
};
