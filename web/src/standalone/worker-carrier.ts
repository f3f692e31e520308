/** Carries the page's requests and a seat's messages to the worker that runs Python. */

import { signal } from "@preact/signals";
import type { Carrier, Incoming } from "../net/carrier";
import type { Setup } from "../net/wire";
import type { FromWorker, PythonFiles, Start, Status, ToWorker } from "../worker/messages";

declare const PYTHON_FILES: PythonFiles;
declare const SETUP: Setup;

/** These requests create the player's data, so the browser is then asked not to clear it. */
const CREATING_PATHS = ["/tables", "/pads", "/clubs", "/import"];

export const status = signal<Status>({ stage: "starting" });
/** The worker cannot reach its database, even on a new connection. */
export const storageLost = signal(false);
/** The browser has promised not to clear the app's data when space is short. */
export const persistent = signal(false);

export function startWorker(): Carrier {
  const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  const post = (message: Start | ToWorker) => worker.postMessage(message);
  const requests = new Map<number, (response: Response) => void>();
  const tables = new Map<number, (message: Incoming) => void>();
  let lastId = 0;

  worker.onerror = () => {
    status.value = { stage: "failed" };
  };
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.type === "status") status.value = data.status;
    else if (data.type === "storage") storageLost.value = data.lost;
    else if (data.type === "message") tables.get(data.id)?.(JSON.parse(data.text));
    else {
      requests.get(data.id)?.(new Response(data.body, { status: data.ok ? 200 : 400 }));
      requests.delete(data.id);
    }
  };
  const root = new URL(".", location.href).href;
  post({ type: "start", root, files: PYTHON_FILES });
  // A frozen tab may have missed what the others wrote.
  document.addEventListener("visibilitychange", () => post({ type: "catch_up" }));
  notePersistence(navigator.storage?.persisted?.());

  return {
    async request({ url, token = "", body: content = "" }) {
      if (url === "/setup") return new Response(JSON.stringify(SETUP));
      if (CREATING_PATHS.includes(url)) notePersistence(navigator.storage?.persist?.());
      const [id, body] = [++lastId, await new Blob([content]).arrayBuffer()];
      post({ type: "request", id, url, token, body });
      return new Promise((resolve) => requests.set(id, resolve));
    },
    connect(table, _secret, onMessage) {
      const id = ++lastId;
      tables.set(id, onMessage);
      post({ type: "connect", id, table });
      return {
        send: (message) => post({ type: "send", id, text: JSON.stringify(message) }),
        close() {
          tables.delete(id);
          post({ type: "close", id });
        },
      };
    },
  };
}

async function notePersistence(answer?: Promise<boolean>): Promise<void> {
  persistent.value = (await answer?.catch(() => false)) ?? false;
}
