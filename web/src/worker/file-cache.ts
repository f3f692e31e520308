/** Keeps the app's files. Each is named for its content, so all versions can share one cache. */

import type { Part } from "./messages";

/** Opens a cache. Its name includes `root`, so that two copies of the app do not share it. */
export const openCache = (root: string, kind: "files" | "snapshot") =>
  caches.open(`ginromi ${kind} ${root}`);

/** Fetches a file and checks its hash, so that a Wi-Fi login page, say, is not taken for it. */
export async function download(root: string, { url, integrity }: Part): Promise<Response> {
  return fetch(new URL(url, root), { integrity });
}
