import type { Carrier } from "./carrier";
import { Socket } from "./socket";

export const network: Carrier = {
  request({ method, url, token, body, slow }) {
    const headers: Record<string, string> = {
      "Content-Type": "application/json",
      // The server takes the cookie only with this, which no other site's page can send.
      "X-Requested-With": "ginromi",
    };
    if (token) headers.Authorization = `Bearer ${encodeURIComponent(token)}`;
    return fetch(`/api${url}`, {
      method,
      headers,
      body,
      signal: AbortSignal.timeout(slow ? 60_000 : 15_000),
    });
  },
  connect: (...args) => new Socket(...args),
};
