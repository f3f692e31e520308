import { effect, signal } from "@preact/signals";
import { load, save } from "./storage";

export type Sort = "melds" | "suit" | "rank";

interface Settings {
  language?: string;
  theme: "auto" | "light" | "dark";
  fourColours: boolean;
  sound: boolean;
  sort: Sort;
  pace: "slow" | "normal" | "fast" | "instant";
  warnings: boolean;
  name: string;
  /** The guided deal has been offered, or needs no offering. This outlasts deleting one's data. */
  welcomed?: boolean;
}

export const settings = signal<Settings>({
  theme: "auto",
  fourColours: false,
  sound: false,
  sort: "melds",
  pace: "normal",
  warnings: false,
  name: "",
  ...load<Partial<Settings>>("settings"),
});

/** Only what was chosen is stored, so the rest keeps following the browser. */
export function setSettings(change: Partial<Settings>): void {
  save("settings", { ...load<Partial<Settings>>("settings"), ...change });
  settings.value = { ...settings.value, ...change };
}

export const forgetName = () => setSettings({ name: "" });

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
});
