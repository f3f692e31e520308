/** Keeps the app's files. Each is named for its content, so all versions can share one cache. */

import type { Part } from "./messages";

/** Two copies of the app on one host must not clear each other's files. */
export const openCache = (root: string, kind: "files" | "snapshot") =>
  caches.open(`ginromi ${kind} ${root}`);

/** The hash refuses what a hotel's network, say, sends in the file's place. */
export async function download(root: string, { url, integrity }: Part): Promise<Response> {
  return fetch(new URL(url, root), { integrity });
}
