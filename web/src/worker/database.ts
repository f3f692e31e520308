/** Keeps the application's rows in IndexedDB. `ginromi/standalone/database.py` says what they are. */

import { type IDBPDatabase, openDB } from "idb";

type Row = [kind: string, name: string, position: number, text: string, time: number];

const NAME = "ginromi";
const VERSION = 1;
const ROWS = "rows";

const CODES: Record<string, string> = {
  ConstraintError: "stale",
  QuotaExceededError: "storage_full",
  SecurityError: "storage_forbidden",
  VersionError: "storage_newer",
};

let opened: Promise<IDBPDatabase> | null = null;

function close(): void {
  opened?.then((database) => database.close()).catch(() => {});
  opened = null;
}

function open(): Promise<IDBPDatabase> {
  opened ??= openDB(NAME, VERSION, {
    upgrade: (database) => void database.createObjectStore(ROWS),
    // A later version's tab must not have to wait for this one.
    blocking: close,
  });
  return opened;
}

const METHODS = {
  async add(database: IDBPDatabase, rows: Row[]) {
    const transaction = database.transaction(ROWS, "readwrite", { durability: "strict" });
    const adding = rows.map((row) => transaction.store.add(row, row.slice(0, 3)));
    // A tab that froze with its transaction open would lock the others out.
    transaction.commit();
    await Promise.all([...adding, transaction.done]);
  },

  read: (database: IDBPDatabase, kind: string, name: string, position: number) =>
    database.getAll(ROWS, IDBKeyRange.bound([kind, name, position], [kind, name, Infinity])),

  async lastRows(database: IDBPDatabase, kind: string) {
    const all = IDBKeyRange.bound([kind], [kind, []]);
    const rows: Row[] = [];
    let cursor = await database.transaction(ROWS).store.openCursor(all, "prev");
    // A key without a position sorts before every row of its log.
    for (; cursor; cursor = await cursor.continue([kind, cursor.value[1]])) rows.push(cursor.value);
    return rows;
  },
};

export type Method = keyof typeof METHODS;
export type Answer = { value: unknown } | { error: string };

async function attempt(method: Method, args: unknown[]): Promise<Answer> {
  try {
    const run = METHODS[method] as (database: IDBPDatabase, ...args: unknown[]) => unknown;
    return { value: await run(await open(), ...args) };
  } catch (error) {
    const { name = "", message = "" } = (error ?? {}) as Partial<Error>;
    // Where a site may store nothing, Chromium says so only in the message of an UnknownError.
    const code = CODES[name] ?? (/denied/.test(message) ? "storage_forbidden" : "storage");
    if (code !== "stale") close();
    return { error: code };
  }
}

/** A phone may drop the connection while the app sleeps, so an unexplained failure is retried. */
export async function callDatabase(method: Method, args: unknown[]): Promise<Answer> {
  const answer = await attempt(method, args);
  return "error" in answer && answer.error === "storage" ? attempt(method, args) : answer;
}
