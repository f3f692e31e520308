/** Gives the app its name and its icons, with which a phone puts it on the home screen. */

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";
import { hashOf } from "./hashes";

const FELT = "#1d5c42";

export async function homeScreen(): Promise<Plugin> {
  await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const drawing = readFileSync("site/icon.svg", "utf8");
  const files = new Map<string, Uint8Array | string>();
  const icon = (size: number) => {
    const png = new Resvg(drawing, { fitTo: { mode: "width", value: size } }).render().asPng();
    const name = `icon-${hashOf(png)}.png`;
    files.set(name, png);
    return name;
  };
  const icons = [192, 512].flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: icon(size),
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  );
  const manifest = JSON.stringify({
    name: "Gin römi",
    short_name: "Gin römi",
    description: "Kártyajáték két személyre · A card game for two",
    start_url: "../",
    scope: "../",
    display: "standalone",
    background_color: FELT,
    theme_color: FELT,
    icons,
  });
  const links = { manifest: `manifest-${hashOf(manifest)}.json`, "apple-touch-icon": icon(180) };
  files.set(links.manifest, manifest);
  return {
    name: "home-screen",
    transformIndexHtml: () =>
      Object.entries(links).map(([rel, name]) => ({
        tag: "link",
        attrs: { rel, href: `./assets/${name}` },
        injectTo: "head",
      })),
    generateBundle() {
      for (const [name, source] of files)
        this.emitFile({ type: "asset", fileName: `assets/${name}`, source });
    },
  };
}
