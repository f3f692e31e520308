import type { Words } from "../en";

const article = (word: string) => (/^[AÁEÉIÍOÓÖŐUÚÜŰ]/.test(word) ? "az" : "a");

export const ownLevel: Words["ownLevel"] = {
  title: "A szinted",
  beginner: "Újonc",
  playsLike: (bot) =>
    bot ? `Úgy játszol, mint ${article(bot)} ${bot} gép` : "Újonc szinten játszol",
  next: (level) => `Következő szint: ${level}`,
  top: "Ennél nincs feljebb",
  needed: (deals) => `Még ${deals} játszma, és kiderül`,
  loading: "Egy pillanat…",
  about:
    "A legutóbbi játszmáid döntésein múlik, nem a lapjáráson. Mindig az első döntésed számít; amihez tippet kértél, az kimarad.",
  chart: "A szintek az idő során.",
  now: "Most",
  stepUp: "Szintet léptél!",
  tryNext: (bot) => `Jöhet ${article(bot)} ${bot} gép!`,
};
