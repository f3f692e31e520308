/** Keeps the application's rows in IndexedDB. `ginromi/standalone/database.py` says what they are. */

import { type IDBPDatabase, openDB } from "idb";

type Row = [kind: string, name: string, position: number, text: string, time: number];

const NAME = "ginromi";
const VERSION = 1;
const ROWS = "rows";
const PATIENCE_SECONDS = 8;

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

/** Gives the keys of a log's rows. */
const rowsOf = (kind: string, name: string, from = 0) =>
  IDBKeyRange.bound([kind, name, from], [kind, name, Infinity]);

function reading(database: IDBPDatabase) {
  const { store, done } = database.transaction(ROWS);
  // If the connection is dropped, the read itself fails, and that is the error to report.
  done.catch(() => {});
  return store;
}

/** Reads one row of each log of a kind: going forwards its first, and going backwards its last. */
async function rowOfEachLog(database: IDBPDatabase, kind: string, direction: "next" | "prev") {
  const all = IDBKeyRange.bound([kind], [kind, []]);
  const rows: Row[] = [];
  let cursor = await reading(database).openCursor(all, direction);
  // A key without a position sorts before every row of its log, and one with a list after them.
  const past = direction === "next" ? [[]] : [];
  for (; cursor; cursor = await cursor.continue([kind, cursor.value[1], ...past]))
    rows.push(cursor.value);
  return rows;
}

const METHODS = {
  async write(database: IDBPDatabase, rows: Row[], removed: [kind: string, name: string][]) {
    const transaction = database.transaction(ROWS, "readwrite", { durability: "strict" });
    const removing = removed.map((log) => transaction.store.delete(rowsOf(...log)));
    const adding = rows.map((row) => transaction.store.add(row, row.slice(0, 3)));
    // A tab that froze with its transaction open would lock the others out.
    transaction.commit();
    await Promise.all([...removing, ...adding, transaction.done]);
  },
  read: (database: IDBPDatabase, kind: string, name: string, position: number) =>
    reading(database).getAll(rowsOf(kind, name, position)),
  firstRow: (database: IDBPDatabase, kind: string, name: string) =>
    reading(database).get([kind, name, 0]),
  firstRows: (database: IDBPDatabase, kind: string) => rowOfEachLog(database, kind, "next"),
  lastRows: (database: IDBPDatabase, kind: string) => rowOfEachLog(database, kind, "prev"),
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

const isUnexplained = (answer: Answer) => "error" in answer && answer.error === "storage";

/**
 * A phone may drop the connection while the app sleeps, so an unexplained failure is tried again
 * on a new one. On iOS that may fail too, or never answer, until the page is loaded again.
 * `onLost` is told whether it seems so. A late call is still awaited, since it may yet write.
 */
export async function callDatabase(
  method: Method,
  args: unknown[],
  onLost: (lost: boolean) => void,
): Promise<Answer> {
  // Ticks are counted, so that a sleep or a bot's long thought is taken for one second at most.
  let seconds = 0;
  const ticking = setInterval(() => ++seconds >= PATIENCE_SECONDS && onLost(true), 1000);
  let answer = await attempt(method, args);
  if (isUnexplained(answer)) answer = await attempt(method, args);
  clearInterval(ticking);
  onLost(isUnexplained(answer));
  return answer;
}
