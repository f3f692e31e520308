import { defineConfig } from "vite";
import { cardFaces } from "../card-faces";
import { OLDEST_FOR_APP, oldestBrowsers } from "../oldest-browsers";
import { homeScreen } from "./home-screen";
import { licences } from "./licences";
import { offline } from "./offline";
import { page } from "./page";
import { python } from "./python";

export default defineConfig({
  base: "./",
  define: { STANDALONE: true },
  plugins: [
    cardFaces(),
    oldestBrowsers(OLDEST_FOR_APP),
    page(),
    homeScreen(),
    python(),
    licences(),
    offline(),
  ],
  // Pyodide's loader asks for these only when it runs under Node.
  worker: { format: "es", rollupOptions: { external: [/^node:/, "ws"] } },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    // The app downloads everything at once anyway.
    rollupOptions: { output: { inlineDynamicImports: true } },
    modulePreload: { polyfill: false },
  },
});
