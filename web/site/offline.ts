/** Builds the service worker last, since it holds the page and lists every other file. */

import { readFileSync } from "node:fs";
import { build, type Plugin } from "vite";
import { OLDEST_FOR_APP, oldestBrowsers } from "../oldest-browsers";
import { hashOf, integrityOf } from "./hashes";

export function offline(): Plugin {
  return {
    name: "offline",
    async writeBundle({ dir }, bundle) {
      const read = (name: string) => readFileSync(`${dir}/${name}`);
      const files = Object.keys(bundle)
        .filter((url) => url.startsWith("assets/"))
        .sort()
        .map((url) => ({ url, integrity: integrityOf(read(url)) }));
      // The page links to this by a fixed name, so its hash goes in a query.
      const licences = read("licences.txt");
      files.push({ url: `licences.txt?${hashOf(licences)}`, integrity: integrityOf(licences) });
      await build({
        configFile: false,
        logLevel: "warn",
        plugins: [oldestBrowsers(OLDEST_FOR_APP, { worker: true })],
        define: { FILES: JSON.stringify(files), PAGE: JSON.stringify(String(read("index.html"))) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          rollupOptions: {
            input: "src/worker/service-worker.ts",
            output: { format: "iife", entryFileNames: "service-worker.js" },
          },
        },
      });
    },
  };
}
