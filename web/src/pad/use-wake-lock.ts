import { useEffect } from "preact/hooks";

/** A pad that has not changed for this long has been forgotten, and must not drain the battery. */
const IDLE_MS = 30 * 60_000;

/** Keeps the screen on, until the function that is returned is called or `IDLE_MS` have passed. */
export function keepScreenOn(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const request = () => {
    // Old browsers and plain HTTP have no wake lock, and a phone that saves power refuses it.
    lock = lock.then((held) =>
      held?.released === false
        ? held
        : navigator.wakeLock?.request("screen").catch(() => undefined),
    );
  };
  // A page loses its lock when it is hidden, and a browser may grant one only after a tap.
  const events = ["visibilitychange", "click"];
  const stop = () => {
    clearTimeout(timer);
    for (const event of events) document.removeEventListener(event, request);
    lock.then((held) => held?.release());
  };
  const timer = setTimeout(stop, IDLE_MS);
  for (const event of events) document.addEventListener(event, request);
  request();
  return stop;
}

/** Keeps the screen on over a running pad. Each new `position` starts the time limit again. */
export function useWakeLock(running: boolean, position: number): void {
  useEffect(() => (running ? keepScreenOn() : undefined), [running, position]);
}
