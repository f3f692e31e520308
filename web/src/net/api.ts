import type {
  Claim,
  NewTable,
  NewTicket,
  Problem,
  SeatKey,
  Setup,
  Snapshot,
  Ticket,
  TicketInfo,
} from "./wire";

/** The server's refusal, or `offline` when it gave no answer. */
export class Refusal extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}

export const codeOf = (error: unknown) => (error instanceof Refusal ? error.code : "unknown");

interface Held {
  table: string;
  secret: string;
}

async function ask(path: string, secret?: string, body?: object): Promise<Response> {
  const headers: Record<string, string> = { "Content-Type": "application/json" };
  if (secret) headers.Authorization = `Bearer ${secret}`;
  const response = await fetch(`/api${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: body && JSON.stringify(body),
    // A new table may wait for the server to compile its bot.
    signal: AbortSignal.timeout(path === "/tables" ? 180_000 : 15_000),
  }).catch(() => {
    throw new Refusal("offline");
  });
  if (response.ok) return response;
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  throw new Refusal(problem.code ?? "unknown");
}

const json = async <T>(...request: Parameters<typeof ask>): Promise<T> =>
  (await ask(...request)).json();

export const api = {
  setup: () => json<Setup>("/setup"),
  newTable: (wanted: NewTable) => json<SeatKey>("/tables", undefined, wanted),
  look: ({ table, secret }: Held) => json<Snapshot>(`/tables/${table}`, secret),
  record: async ({ table, secret }: Held) => (await ask(`/tables/${table}/record`, secret)).blob(),
  newTicket: ({ table, secret }: Held, wanted: NewTicket) =>
    json<Ticket>(`/tables/${table}/tickets`, secret, wanted),
  lookAtTicket: (ticket: Ticket) => json<TicketInfo>("/tickets/look", undefined, ticket),
  claim: (claim: Claim) => json<SeatKey>("/tickets/claim", undefined, claim),
};
