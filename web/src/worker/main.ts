/** The worker runs the Python application, and passes messages between it and the page. */

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { loadFiles } from "./archives";
import { callDatabase, type Method } from "./database";
import type { FromWorker, Start, Status, ToWorker } from "./messages";
import { dropSnapshot, startPython } from "./python";

declare const self: DedicatedWorkerGlobalScope;

const post = (message: FromWorker) => self.postMessage(message);
const report = (status: Status) => post({ type: "status", status });
/** Each tab has its own worker, and tells the others when it has written. */
const otherTabs = new BroadcastChannel("ginromi");
const connections = new Map<number, PyProxy>();

let storageLost = false;

function reportStorage(lost: boolean): void {
  if (lost !== storageLost) post({ type: "storage", lost });
  storageLost = lost;
}

interface Running {
  python: PyodideAPI;
  /** This is a `ginromi.standalone.worker.Worker`. */
  worker: PyProxy;
}

async function run(start: Start): Promise<Running> {
  const database = async (method: Method, text: string) => {
    const call = () => callDatabase(method, JSON.parse(text), reportStorage);
    let answer = await call();
    if ("error" in answer && answer.error === "storage_full") {
      await dropSnapshot(start.root).catch(() => {});
      answer = await call();
    }
    if (method === "write" && "value" in answer) otherTabs.postMessage(null);
    return JSON.stringify(answer);
  };
  const python = await startPython(start, loadFiles(start, report));
  const { Worker } = python.pyimport("ginromi.standalone.worker");
  const worker = Worker(database);
  report({ stage: "ready" });
  return { python, worker };
}

async function handle({ python, worker }: Running, message: ToWorker): Promise<void> {
  if (message.type === "catch_up") return await worker.catch_up();
  const { id } = message;
  if (message.type === "request") {
    const sent = python.toPy(new Uint8Array(message.body));
    const answer: PyProxy = await worker.request(message.url, message.token, sent);
    const [ok, body] = answer.toJs();
    answer.destroy();
    sent.destroy();
    post({ type: "answer", id, ok, body });
  } else if (message.type === "connect") {
    const send = (text: string) => post({ type: "message", id, text });
    connections.set(id, worker.connect(message.table, send));
  } else if (message.type === "send") {
    connections.get(id)?.receive(message.text);
  } else {
    connections.get(id)?.close();
    connections.get(id)?.destroy();
    connections.delete(id);
  }
}

function fail(error: unknown): void {
  console.error(error);
  report({ stage: "failed" });
}

self.onmessage = ({ data: start }: MessageEvent<Start>) => {
  const running = run(start);
  const receive = (message: ToWorker) => running.then((now) => handle(now, message)).catch(fail);
  running.catch(fail);
  self.onmessage = ({ data }) => receive(data);
  otherTabs.onmessage = () => receive({ type: "catch_up" });
};
