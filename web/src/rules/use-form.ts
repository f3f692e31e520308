import { useMemo, useState } from "preact/hooks";
import { api } from "../net/api";
import type { Setup } from "../net/wire";
import { useQuery } from "../ui/requests";
import { chosenRules, type RulesChoice } from "./picker";

export interface RulesForm<T> {
  setup: Setup;
  form: T;
  update: (change: Partial<T>) => void;
}

/** A form that is opened again is drawn from this at once, while the next answer is awaited. */
let lastSetup: Setup | null = null;

/**
 * Holds the state of a form in which rules are picked. Call it in the component that draws the
 * page's header, and pass `match` on, so that the header's rules dialog shows the picked rules.
 * `keep` is called with each change.
 */
export function useRulesForm<T extends RulesChoice>(
  restore: (setup: Setup) => T,
  keep?: (form: T) => void,
) {
  const { value, error } = useQuery(api.setup, "");
  lastSetup = value ?? lastSetup;
  const setup = lastSetup;
  const restored = useMemo(() => setup && restore(setup), [setup]);
  const [edited, setEdited] = useState<T | null>(null);
  const form = edited ?? restored;
  if (!setup || !form) return { error };
  const update = (change: Partial<T>) => {
    setEdited({ ...form, ...change });
    keep?.({ ...form, ...change });
  };
  return { error, loaded: { setup, form, update }, match: { rules: chosenRules(setup, form) } };
}
