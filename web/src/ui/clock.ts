import { useEffect, useState } from "preact/hooks";

const TICK_MS = 20_000;

/** Gives the time, and has the component drawn again as it passes. */
export function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
