import { defineConfig } from "vite";
import { cardFaces } from "./card-faces";
import { oldestBrowsers } from "./oldest-browsers";

export default defineConfig({
  define: { STANDALONE: false },
  plugins: [cardFaces(), oldestBrowsers()],
  build: {
    outDir: "../src/ginromi/server/page",
    emptyOutDir: true,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    license: { fileName: "assets/licences.txt" },
  },
});
