/** Starts Python with the application loaded, from a snapshot of its memory if there is one. */

import "./ios-guard";
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import type { Files } from "./archives";
import { openCache } from "./file-cache";
import type { Start } from "./messages";

const LOADER = "pyodide.asm.mjs";
/** Pyodide fetches its files from under this URL, and is answered from memory. */
const INDEX_URL = "ginromi:/";

async function load(start: Start, files: Files, options: PyodideConfig): Promise<PyodideAPI> {
  const script = new Blob([files.get(LOADER) ?? ""], { type: "text/javascript" });
  const address = URL.createObjectURL(script);
  const loader = await import(/* @vite-ignore */ address);
  URL.revokeObjectURL(address);
  // A snapshot holds addresses within the libraries. Linked before Python starts, they lie in the
  // same place every time.
  const dynamicLibraries = [...files.keys()]
    .filter((name) => name.endsWith(".so"))
    .map((name) => `/${name}`);
  const fetchFromNetwork = self.fetch;
  self.fetch = async (url) =>
    new Response(files.get(String(url).replace(/^ginromi:\/+/, "")), {
      headers: { "Content-Type": "application/wasm" },
    });
  try {
    return await loadPyodide({
      indexURL: INDEX_URL,
      lockFileContents: start.files.lockFile,
      env: { PYTHONOPTIMIZE: "2" },
      createPyodideModule: async (settings) => {
        const module = await loader.default({ ...settings, dynamicLibraries });
        // Pyodide asks for room for a snapshot, but its program ignores that.
        while (module.HEAP8.length < (settings.INITIAL_MEMORY ?? 0) && module._malloc(2 ** 20));
        return module;
      },
      fsInit: async (fs) => {
        for (const [name, content] of files) {
          if (!name.includes("/")) continue;
          fs.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
          // A library is linked already, so Python need only find its name. The rest is copied,
          // which lets the archives go.
          fs.writeFile(`/${name}`, name.endsWith(".so") ? "" : content);
        }
      },
      ...options,
    });
  } finally {
    self.fetch = fetchFromNetwork;
  }
}

export async function startPython(start: Start, loading: Promise<Files>): Promise<PyodideAPI> {
  const url = new URL(`snapshot-${start.files.version}`, start.root);
  const cache = await Promise.resolve()
    .then(() => openCache(start.root, "snapshot"))
    .catch(() => null);
  const kept = cache?.match(url).then((response) => response && readSnapshot(response));
  const [files, snapshot] = await Promise.all([loading, kept?.catch(warnOfSnapshot)]);
  if (snapshot) {
    try {
      const python = await load(start, files, { _loadSnapshot: snapshot });
      release([snapshot, ...buffersOf(files)]);
      return python;
    } catch (error) {
      warnOfSnapshot(error);
    }
  }
  // Pyodide would wait for ever for a program that the browser refuses, and the engine would fail
  // only at a bot's first move.
  if (![...files].every(([name, code]) => !name.endsWith(".wasm") || WebAssembly.validate(code)))
    throw new Error("This browser's WebAssembly is too old.");
  const python = await load(start, files, { _makeSnapshot: true });
  release(buffersOf(files));
  python.runPython("from ginromi.standalone.warm_up import warm_up; warm_up()");
  if (cache) keepSnapshot(cache, url, python).catch(console.warn);
  return python;
}

const buffersOf = (files: Files) => [...new Set([...files.values()].map(({ buffer }) => buffer))];

/** Pyodide holds on to what it was given. Handing the buffers to a closed port frees them now. */
function release(buffers: ArrayBuffer[]): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, buffers);
}

async function keepSnapshot(cache: Cache, url: URL, python: PyodideAPI): Promise<void> {
  const snapshot = python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
  for (const old of await cache.keys()) await cache.delete(old);
  await cache.put(url, new Response(snapshot, { headers: { Checksum: checksum(snapshot) } }));
}

/**
 * Reads a snapshot of Python's memory, and throws if its checksum is wrong. A damaged one would
 * load without an error, and then go wrong on every start.
 */
async function readSnapshot(response: Response): Promise<ArrayBuffer> {
  const snapshot = await response.arrayBuffer();
  if (checksum(new Uint8Array(snapshot)) === response.headers.get("Checksum")) return snapshot;
  throw new Error("Its checksum is wrong.");
}

/** This is FNV-1a by words, which is quicker than a secure hash and copies nothing. */
function checksum({ buffer, byteOffset, length }: Uint8Array): string {
  const words = new Int32Array(buffer, byteOffset, length >> 2);
  let sum = length;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ (words[at] as number), 16777619);
  return String(sum);
}

function warnOfSnapshot(error: unknown): undefined {
  console.warn("The snapshot did not load, so Python starts afresh.", error);
}

/**
 * Deletes the snapshot of Python's memory, to free space when the storage is full. It is large, and
 * without it the app only starts more slowly.
 */
export const dropSnapshot = (root: string) =>
  openCache(root, "snapshot").then(async (cache) => {
    for (const each of await cache.keys()) await cache.delete(each);
  });
