import { computed } from "@preact/signals";
import { settings } from "../settings";
import { en } from "./en";
import { hu } from "./hu";

export const t = computed(() => (settings.value.language === "hu" ? hu : en));

export function botName(bot: string): string {
  const names: Record<string, string> = t.value.bots;
  return Object.hasOwn(names, bot) ? (names[bot] as string) : bot;
}

export const nameOf = (player: { name: string; bot: boolean }) =>
  player.bot ? t.value.bot(botName(player.name)) : player.name;
