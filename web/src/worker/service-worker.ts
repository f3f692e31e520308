/**
 * Serves the app with no network. A new version is downloaded whole beside the one in use, and
 * takes its place only when the page asks, which it does not do in the middle of a deal.
 */

import { download, openCache } from "./file-cache";
import type { Part, ToServiceWorker } from "./messages";

declare const self: ServiceWorkerGlobalScope;
declare const FILES: Part[];
declare const PAGE: string;

const ROOT = self.registration.scope;
const LICENCES = `${ROOT}licences.txt`;
const AT_A_TIME = 4;
const urlOf = ({ url }: Part) => new URL(url, ROOT).href;
const open = () => openCache(ROOT, "files");
const page = () => new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } });

/** Downloads all of this version's files into the cache, except those that it has already. */
async function cacheAllFiles(cache: Cache): Promise<void> {
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = FILES.filter((file) => !kept.has(urlOf(file))).values();
  const work = async () => {
    for (const file of missing) await cache.put(urlOf(file), await download(ROOT, file));
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, work));
}

async function install(): Promise<void> {
  const cache = await open();
  await cacheAllFiles(cache);
  if (!(await cache.match(ROOT))) await cache.put(ROOT, page());
  await self.skipWaiting();
}

async function hasUpdate(): Promise<boolean> {
  const inUse = await (await open()).match(ROOT);
  return (await inUse?.text()) !== PAGE;
}

async function applyUpdate(): Promise<boolean> {
  // Another tab may be in a deal, and it still needs the old files.
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => isPage(url)).length > 1) return false;
  const cache = await open();
  await cacheAllFiles(cache);
  await cache.put(ROOT, page());
  const wanted = new Set([ROOT, ...FILES.map(urlOf)]);
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
  return true;
}

const isPage = (url: string) => url.replace(/(index\.html)?([?#].*)?$/, "") === ROOT;

async function respond(request: Request): Promise<Response> {
  const url = isPage(request.url) ? ROOT : request.url;
  const kept = open().then((cache) =>
    cache.match(url, { ignoreVary: true, ignoreSearch: url === LICENCES }),
  );
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (isPage(url) || url.startsWith(`${ROOT}assets/`) || url === LICENCES)
    event.respondWith(respond(event.request));
});
self.addEventListener("message", (event) => {
  const asked: ToServiceWorker = event.data;
  const answer = asked === "apply_update" ? applyUpdate() : hasUpdate();
  event.waitUntil(answer.catch(() => false).then((yes) => event.ports[0]?.postMessage(yes)));
});
