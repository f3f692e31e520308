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

/**
 * Holds the state of a form in which rules are picked. Call it in the component that draws the
 * page's header, and pass `match` on, so that the header's rules dialog shows the picked rules.
 */
export function useRulesForm<T extends RulesChoice>(restore: (setup: Setup) => T) {
  const { value: setup, error } = useQuery(api.setup, "");
  const restored = useMemo(() => setup && restore(setup), [setup]);
  const [edited, setEdited] = useState<T | null>(null);
  const form = edited ?? restored;
  if (!setup || !form) return { error };
  const update = (change: Partial<T>) => setEdited({ ...form, ...change });
  return { error, loaded: { setup, form, update }, match: { rules: chosenRules(setup, form) } };
}
