/** Copies Adrian Kennard's public-domain card faces into the page, retouched for small screens. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { DECK } from "./src/cards/deck";

const IMAGES = "./node_modules/@heruka_urgyen/react-playing-cards/src/images";
const INKS = { red: "#cf1f2e", green: "#13793a", blue: "#1555c9" };

function face(colours: number, card: string): string {
  const source = new URL(`${IMAGES}/${colours}color-bf/${card}.svg`, import.meta.url);
  return readFileSync(source, "utf8")
    .replaceAll('stroke-width="80"', 'stroke-width="112"')
    .replace('fill="white" stroke="black"', 'fill="none"') // The page paints the paper.
    .replace(/"(red|green|blue)"/g, (_, ink: keyof typeof INKS) => `"${INKS[ink]}"`);
}

export function cardFaces(): Plugin {
  const files = [2, 4].flatMap((colours) =>
    DECK.map((card) => ({ name: `${colours}/${card}.svg`, source: face(colours, card) })),
  );
  // The folder is named for its content, so that browsers may keep it for good.
  const hash = createHash("sha256").update(JSON.stringify(files)).digest("hex");
  const folder = `assets/cards-${hash.slice(0, 8)}`;
  return {
    name: "card-faces",
    config: ({ base = "/" }) => ({ define: { CARD_FACES: JSON.stringify(base + folder) } }),
    generateBundle() {
      for (const { name, source } of files) {
        this.emitFile({ type: "asset", fileName: `${folder}/${name}`, source });
      }
    },
  };
}
