/** Puts the credits, and the licences of what the worker bundles, beside those that Vite finds. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Plugin } from "vite";
import { PACKAGES, PYTHON } from "./paths";

const FILE = "licences.txt";
const read = (path: string) => readFileSync(path, "utf8");

function sections(): [title: string, path: string][] {
  const findLibrary = "import sysconfig; print(sysconfig.get_path('stdlib'), end='')";
  const wheels = readdirSync(PACKAGES, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && file.parentPath.includes(".dist-info/licenses"))
    .map((file) => `${file.parentPath}/${file.name}`)
    .sort();
  return [
    ["idb", "node_modules/idb/LICENSE"],
    ["nanotar", "node_modules/nanotar/LICENSE"],
    ["CPython", `${execFileSync(PYTHON, ["-c", findLibrary])}/LICENSE.txt`],
    ...wheels.map((path): [string, string] => [path.slice(PACKAGES.length + 1), path]),
  ];
}

export function licences(): Plugin {
  return {
    name: "licences",
    config: () => ({ build: { license: { fileName: FILE } } }),
    writeBundle({ dir }) {
      const ours = [read("../CREDITS.md"), read("../LICENSE"), read(`${dir}/${FILE}`)];
      const theirs = sections().map(([title, path]) => `## ${title}\n\n${read(path)}`);
      // A host may name no encoding, and then the byte order mark does.
      writeFileSync(`${dir}/${FILE}`, `\uFEFF${[...ours, ...theirs].join("\n\n")}`);
    },
  };
}
