/** Each open dialog has an entry in the browser's history, so that Back closes it. */

export type Navigation = "pushState" | "replaceState";

const dialogs: (() => void)[] = [];
const waiting: [path: string, how: Navigation][] = [];
let goingBack = false;

/** Gives the number of dialogs that were open when the current history entry was made. */
const depth = (): number => history.state?.dialogs ?? 0;

function write(how: Navigation, dialogs: number, path?: string): void {
  try {
    history[how]({ dialogs }, "", path);
  } catch {
    // Safari allows only so many calls in a row, and dragging through a replay exceeds that.
  }
}

/** Makes the history match the page. Going back takes time, and nothing is written meanwhile. */
function sync(): void {
  if (goingBack) return;
  const extra = depth() - (waiting.length ? 0 : dialogs.length);
  if (extra > 0) {
    goingBack = true;
    history.go(-extra);
    return;
  }
  for (const [path, how] of waiting.splice(0)) {
    write(how, 0, path);
    if (how === "pushState") scrollTo(0, 0);
  }
  for (let count = depth(); count < dialogs.length; count++) write("pushState", count + 1);
}

/** Writes the address, after leaving the entries of any open dialogs. */
export function navigate(path: string, how: Navigation): void {
  waiting.push([path, how]);
  sync();
}

/** Has Back call `close`, until the function that is returned is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  // The render ends first, so a dialog that replaces another takes over its entry.
  queueMicrotask(sync);
  return () => {
    dialogs.splice(dialogs.indexOf(close), 1);
    queueMicrotask(sync);
  };
}

/**
 * Handles Back and Forward: closes the dialogs that were left, and calls `onMove` so that the page
 * shows the new URL. That call is skipped while `navigate` has yet to write another URL.
 */
export function watchHistory(onMove: () => void): void {
  addEventListener("popstate", () => {
    if (!goingBack) for (const close of dialogs.slice(depth())) close();
    goingBack = false;
    if (!waiting.length) onMove();
    setTimeout(sync);
  });
  // A reload closes the dialogs, and keeps their entries.
  sync();
}
