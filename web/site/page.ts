/** Turns the server's page into the standalone app's. */

import { execFileSync } from "node:child_process";
import type { Plugin } from "vite";
import { integrityOf } from "./hashes";
import { PYTHON } from "./paths";

/**
 * An inline script that shows a notice if the browser cannot run the app. It uses only old syntax,
 * since such a browser may not even parse the app's own code.
 */
const CHECK = `try {
  if (!(WebAssembly.Tag && DecompressionStream && Worker && BroadcastChannel)) throw 0;
  if (!CSS.supports("grid-template-rows", "subgrid") || !CSS.supports("selector(:has(a))")) throw 0;
  if (location.protocol === "file:") throw 0;
  document.getElementById("unsupported").remove();
} catch (error) {
  document.getElementById("unsupported").removeAttribute("hidden");
}`;

const UNSUPPORTED = `<main id="unsupported" hidden>
<h1>Gin römi</h1>
<p lang="hu">Ebben a böngészőben nem fut a játék. Legalább Safari 16.4, Chrome 117 vagy Firefox 121
kell hozzá, bekapcsolt WebAssemblyvel, és webcímről kell megnyitni, nem fájlból.</p>
<p lang="en">This browser cannot run the game. It needs Safari 16.4, Chrome 117, Firefox 121 or
later, with WebAssembly on, and it must be opened from a web address rather than a file.</p>
</main>`;

const POLICY = `default-src 'self'; script-src 'self' '${integrityOf(CHECK)}'; img-src 'self' data:; base-uri 'none'`;

export function page(): Plugin {
  const setup = execFileSync(PYTHON, ["../scripts/site_setup.py"]);
  return {
    name: "standalone-page",
    config: () => ({ define: { SETUP: String(setup).trim() } }),
    transformIndexHtml: {
      order: "pre",
      handler: (html) =>
        html
          .replace("/src/main.tsx", "/src/standalone/main.tsx")
          .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />$&`)
          .replace("</body>", () => `${UNSUPPORTED}<script>${CHECK}</script></body>`),
    },
  };
}
