/** Values go to local storage. If that is blocked or full, they last until the page closes. */

/** The standalone app may share an origin with a server's page, but not its data. */
const PREFIX = STANDALONE ? "ginromi-app." : "ginromi.";
const fallback = new Map<string, string>();

export function load<T>(key: string): T | null {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function save(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
}

export function remove(key: string): void {
  fallback.delete(key);
  if (load(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** Forgets everything but the settings. */
export function clear(): void {
  for (const key of keysWith("")) if (key !== "settings") remove(key);
}

export const keysWith = (prefix: string) =>
  [...new Set([...stored(), ...fallback.keys()])].filter((key) => key.startsWith(prefix));

export const loadAll = <T>(prefix: string): T[] =>
  keysWith(prefix).flatMap((key) => load<T>(key) ?? []);

function stored(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
