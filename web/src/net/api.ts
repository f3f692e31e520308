import { carrier } from "./carrier";
import type * as wire from "./wire";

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

interface Credentials {
  table: string;
  secret: string;
}

async function request(path: string, secret?: string, body?: object): Promise<Response> {
  const content = body instanceof Blob ? body : body && JSON.stringify(body);
  const response = await carrier.request(path, secret, content).catch(() => {
    throw new Refusal("offline");
  });
  if (response.ok) return response;
  // A proxy answers for a server that is down with 502, 503 or 504.
  const problem: Partial<wire.Problem> = await response.json().catch(() => ({}));
  const down = response.status > 501 && (problem.code ?? "stopping") === "stopping";
  throw new Refusal(down ? "offline" : (problem.code ?? "unknown"), problem.words, problem.params);
}

const json = async <T>(...args: Parameters<typeof request>): Promise<T> =>
  (await request(...args)).json();

const file = async (path: string, secret?: string) => (await request(path, secret)).blob();

export const api = {
  setup: () => json<wire.Setup>("/setup"),
  examples: (options: string) =>
    json<wire.Examples>(`/examples?options=${encodeURIComponent(options)}`),
  newTable: (body: wire.NewTable) => json<wire.SeatKey>("/tables", undefined, body),
  snapshot: ({ table, secret }: Credentials) => json<wire.Snapshot>(`/tables/${table}`, secret),
  record: ({ table, secret }: Credentials) => file(`/tables/${table}/record`, secret),
  newTicket: ({ table, secret }: Credentials, body: wire.NewTicket) =>
    json<wire.Ticket>(`/tables/${table}/tickets`, secret, body),
  ticketInfo: (ticket: wire.Ticket) => json<wire.TicketInfo>("/tickets/look", undefined, ticket),
  claim: (claim: wire.Claim) => json<wire.SeatKey>("/tickets/claim", undefined, claim),

  hint: ({ table, secret }: Credentials, body: wire.AskHint) =>
    json<wire.Hint>(`/tables/${table}/hints`, secret, body),
  reviewTable: ({ table, secret }: Credentials) =>
    json<wire.ReviewKey>(`/tables/${table}/reviews`, secret, {}),
  reviewRecord: (record: Blob) => json<wire.ReviewKey>("/reviews", undefined, record),
  overview: (key: string, first: number) => json<wire.Overview>(`/review?first=${first}`, key),
  replay: (key: string, deal: number) => json<wire.Replay>(`/review/deals/${deal}`, key),
  tryAgain: (key: string, deal: number, body: wire.Retry) =>
    json<wire.SeatKey>(`/review/deals/${deal}/retries`, key, body),
  reviewFinishedMatch: ({ table, secret }: Credentials) =>
    json<wire.OwnMatch>(`/tables/${table}/final-review`, secret, {}),
  backgroundOverview: (key: string) => json<wire.Overview>("/review?background=true", key),
  habits: (body: wire.AskHabits) => json<wire.Habits>("/habits", undefined, body),
  answerDrill: (key: string, deal: number, body: wire.Answer) =>
    json<wire.Judgement>(`/review/deals/${deal}/answers`, key, body),
  analyse: (body: wire.Remembered) => json<wire.Analysed>("/analysis", undefined, body),
  lesson: () => json<wire.Lesson>("/lesson"),

  newPad: (body: wire.NewPad) => json<wire.PadKey>("/pads", undefined, body),
  pad: (token: string, since: number) => json<wire.PadView>(`/pad?since=${since}`, token),
  editPad: (key: string, change: wire.PadChange) =>
    json<wire.PadView>(`/pad/edits?since=${change.position}`, key, change),
  referee: (token: string, deal: wire.PadDeal) => json<wire.Scored>("/pad/referee", token, deal),
  followLink: (token: string) => json<wire.Link>("/pad/link", token),
  spreadsheet: (token: string, language: string) => file(`/pad/csv?lang=${language}`, token),
  readCards: (typed: wire.TypedCards) => json<string[]>("/cards", undefined, typed),

  /** Only a server has these. */
  visit: (presented: wire.Visit) => json<wire.PlayerView>("/player", undefined, presented),
  newDeviceLink: () => json<wire.Link>("/player/links", undefined, {}),
  deviceLinkInfo: (link: wire.Ticket) => json<wire.LinkInfo>("/player/links/look", undefined, link),
  linkDevice: (link: wire.Ticket) => request("/player/links/use", undefined, link),
  signOut: (device: string) => request(`/player/devices/${device}/sign-out`, undefined, {}),
  deletePlayer: () => request("/player/delete", undefined, {}),
  removeMatch: ({ table, secret }: Credentials) => request(`/tables/${table}/remove`, secret, {}),

  /** Only the standalone app has these. */
  contents: () => json<wire.Contents>("/contents"),
  exportAll: () => file("/export"),
  importAll: (exported: Blob) => json<wire.Imported>("/import", undefined, exported),
};
