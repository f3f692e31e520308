import { defineConfig } from "vite";
import { cardFaces } from "./card-faces";

export default defineConfig({
  plugins: [cardFaces()],
  build: {
    outDir: "../src/ginromi/server/page",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    license: { fileName: "assets/licences.txt" },
  },
});
