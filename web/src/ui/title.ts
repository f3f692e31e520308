import { useEffect } from "preact/hooks";

/** Puts a note before the name in the tab's title. */
export function useTitle(note: string | null): void {
  useEffect(() => {
    document.title = note ? `${note} · Gin römi` : "Gin römi";
    return () => {
      document.title = "Gin römi";
    };
  }, [note]);
}
