/** Fetches Python's archives a part at a time, keeps each part as it comes, and unpacks them. */

import { parseTarGzip } from "nanotar";
import { download, openCache } from "./file-cache";
import type { Part, Start, Status } from "./messages";

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

const RETRY_MS = 2000;

/** Tells whether the host answers 404 for a file, as it does once it has a newer version. */
const isGone = (url: URL) =>
  fetch(url, { method: "HEAD" }).then(
    ({ status }) => status === 404,
    () => false,
  );

export async function loadFiles(start: Start, report: (status: Status) => void): Promise<Files> {
  const { root, files } = start;
  // Plain HTTP has no cache, and a full or forbidden one only means another download next time.
  const cache = await Promise.resolve()
    .then(() => openCache(root, "files"))
    .catch(() => null);
  const parts = files.archives.flat();
  const blobs = new Map<Part, Blob>();
  const urlOf = ({ url }: Part) => new URL(url, root);
  for (const part of parts) {
    const reading = cache?.match(urlOf(part)).then((response) => response?.blob());
    const kept = await reading?.catch(() => undefined);
    if (kept) blobs.set(part, kept);
  }

  const sizeOf = (some: typeof parts) => some.reduce((sum, { size }) => sum + size, 0);
  const progress = (stage: "downloading" | "interrupted" | "outdated") =>
    report({ stage, done: sizeOf(parts.filter((part) => blobs.has(part))), total: sizeOf(parts) });
  const fetchParts = async (archive: Part[]) => {
    for (const part of archive) {
      while (!blobs.has(part)) {
        try {
          blobs.set(part, await (await download(root, part)).blob());
          await cache?.put(urlOf(part), new Response(blobs.get(part))).catch(() => {});
          progress("downloading");
        } catch {
          progress((await isGone(urlOf(part))) ? "outdated" : "interrupted");
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
    }
  };
  if (blobs.size < parts.length) progress("downloading");
  await Promise.all(files.archives.map(fetchParts));
  report({ stage: "starting" });

  const unpack = async (archive: Part[]) =>
    parseTarGzip(await new Blob(archive.map((part) => blobs.get(part) as Blob)).arrayBuffer());
  const members = (await Promise.all(files.archives.map(unpack))).flat();
  return new Map(
    members.map(({ name, data = new Uint8Array() }) => [name, data as Uint8Array<ArrayBuffer>]),
  );
}
