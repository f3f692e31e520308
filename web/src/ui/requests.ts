import { useEffect, useRef, useState } from "preact/hooks";
import { go } from "../browser/route";
import { type Refusal, refusalOf } from "../net/request";

/**
 * Runs a request that the player has started, and keeps its error. `run` does nothing while another
 * is running. `go` navigates, but only if the component is still on the screen.
 */
export function useMutation() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Refusal | null>(null);
  const running = useRef(false);
  const run = async (action: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError(null);
    await action().catch((cause) => setError(refusalOf(cause)));
    running.current = false;
    setBusy(false);
  };
  const shown = useRef(true);
  useEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );
  const goIfShown: typeof go = (path, how) => {
    if (shown.current) go(path, how);
  };
  return { run, busy, error, go: goIfShown };
}

interface Result<T> {
  value: T | null;
  error: Refusal | null;
}

interface Options<T> {
  /** The key must stay the same for this many milliseconds first. */
  debounce?: number;
  /** Gives the milliseconds until the next fetch, or null to stop. */
  refetch?: (value: T) => number | null;
}

export const RETRY_MS = 2000;

/** Tells whether a refusal may pass by itself. */
export const isTransient = (code: string) =>
  ["offline", "storage", "busy", "too_fast"].includes(code);

/** Fetches when the key changes, retrying transient errors. Meanwhile the old value is `stale`. */
export function useQuery<T>(
  fetch: (() => Promise<T>) | null,
  key: string,
  { debounce = 0, refetch }: Options<T> = {},
): Result<T> & { stale: boolean } {
  const currentKey = fetch ? key : null;
  const empty = { value: null, error: null };
  const [result, setResult] = useState<Result<T> & { forKey: string | null }>({
    ...empty,
    forKey: null,
  });
  useEffect(() => {
    if (!fetch) return;
    let active = true;
    const load = () =>
      fetch().then(
        (value) => {
          if (!active) return;
          setResult({ value, error: null, forKey: currentKey });
          const wait = refetch?.(value);
          if (wait) timer = setTimeout(load, wait);
        },
        (cause) => {
          if (!active) return;
          const error = refusalOf(cause);
          const transient = isTransient(error.code);
          const lastValue = (last: typeof result) =>
            transient && last.forKey === currentKey ? last.value : null;
          setResult((last) => ({ value: lastValue(last), error, forKey: currentKey }));
          if (transient) timer = setTimeout(load, RETRY_MS);
        },
      );
    let timer = setTimeout(load, debounce);
    return () => {
      active = false;
      clearTimeout(timer);
    };
  }, [currentKey]);
  return fetch ? { ...result, stale: result.forKey !== currentKey } : { ...empty, stale: false };
}
