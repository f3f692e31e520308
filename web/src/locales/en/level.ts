import { count } from "./plural";

export const ownLevel = {
  title: "Your level",
  beginner: "Beginner",
  /** `bot` is null for a beginner, whom no bot plays like. */
  playsLike: (bot: string | null) => `You play like ${bot ?? "a beginner"}`,
  next: (level: string) => `On the way to ${level}`,
  top: "There is no higher level",
  needed: (deals: number) => `Play ${count(deals, "more deal")} to find out`,
  loading: "One moment…",
  about:
    "It goes by your decisions in recent deals, not by your luck. Each counts as you first made it, and hinted ones are left out.",
  chart: "The levels over time.",
  now: "Now",
  stepUp: "Level up!",
  tryNext: (bot: string) => `Take on ${bot}`,
};
