import { effect, signal } from "@preact/signals";
import { recall, remember } from "./storage";

export type Language = "en" | "hu";
export type Sort = "melds" | "suit" | "rank";

interface Settings {
  language: Language;
  theme: "auto" | "light" | "dark";
  fourColours: boolean;
  sound: boolean;
  sort: Sort;
  name: string;
}

const preferred = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());

export const settings = signal<Settings>({
  language: preferred.find((code) => code === "en" || code === "hu") ?? "en",
  theme: "auto",
  fourColours: false,
  sound: false,
  sort: "melds",
  name: "",
  ...recall<Partial<Settings>>("settings"),
});

/** Only what was chosen is stored, so the rest keeps following the browser. */
export function choose(change: Partial<Settings>): void {
  remember("settings", { ...recall<Partial<Settings>>("settings"), ...change });
  settings.value = { ...settings.value, ...change };
}

effect(() => {
  document.documentElement.lang = settings.value.language;
  document.documentElement.dataset.theme = settings.value.theme;
});
