/** Sends the requests of `api.ts` through the carrier, and turns failures into refusals. */

import { type Call, carrier } from "./carrier";
import type { Problem } from "./wire";

/** A request failed. The code is the server's, or `offline` if it did not answer. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    /** The server may send the message, in each language. */
    readonly words: Record<string, string> = {},
    readonly params: Record<string, string> = {},
  ) {
    super(code);
  }
}

export const refusalOf = (error: unknown) =>
  error instanceof Refusal ? error : new Refusal("unknown");

export const codeOf = (error: unknown) => refusalOf(error).code;

export interface Credentials {
  table: string;
  secret: string;
}

interface Options {
  token?: string;
  body?: object;
  query?: Record<string, string | number | boolean | undefined>;
  slow?: boolean;
}

export async function send(
  method: Call["method"],
  path: string,
  { body, query = {}, ...rest }: Options,
): Promise<Response> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  const url = search ? `${path}?${search}` : path;
  const content = body instanceof Blob ? body : body && JSON.stringify(body);
  const response = await carrier.request({ method, url, body: content, ...rest }).catch(() => {
    throw new Refusal("offline");
  });
  if (response.ok) return response;
  // A proxy answers for a server that is down with 502, 503 or 504.
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  const down = response.status > 501 && (problem.code ?? "stopping") === "stopping";
  throw new Refusal(down ? "offline" : (problem.code ?? "unknown"), problem.words, problem.params);
}

export const json = async <T>(...call: Parameters<typeof send>): Promise<T> =>
  (await send(...call)).json();

export const blob = async (...call: Parameters<typeof send>) => (await send(...call)).blob();
