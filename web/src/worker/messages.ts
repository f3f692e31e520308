/** The page and the worker that runs Python send each other these. */

import type { Lockfile } from "pyodide";

export interface Part {
  url: string;
  integrity: string;
}

export interface PythonFiles {
  version: string;
  /** Each archive is a gzipped tar, cut into parts. */
  archives: (Part & { size: number })[][];
  lockFile: Lockfile;
}

export type Status =
  | { stage: "downloading" | "interrupted" | "outdated"; done: number; total: number }
  | { stage: "starting" | "ready" | "failed" };

export interface Start {
  type: "start";
  /** The app's files lie under this URL. */
  root: string;
  files: PythonFiles;
}

export type ToWorker =
  | { type: "request"; id: number; url: string; token: string; body: ArrayBuffer }
  | { type: "connect"; id: number; table: string }
  | { type: "send"; id: number; text: string }
  | { type: "close"; id: number }
  | { type: "catch_up" };

export type FromWorker =
  | { type: "status"; status: Status }
  | { type: "storage"; lost: boolean }
  | { type: "answer"; id: number; ok: boolean; body: Uint8Array<ArrayBuffer> }
  | { type: "message"; id: number; text: string };

/**
 * The page's messages to the service worker. The answer is true if there is an update, or for
 * `apply_update` if it was applied.
 */
export type ToServiceWorker = "has_update" | "apply_update";
