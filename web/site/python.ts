/** Packs Pyodide, the Python packages and ginromi into small files that a phone fetches singly. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { loadPyodide } from "pyodide";
import type { Plugin } from "vite";
import type { PythonFiles } from "../src/worker/messages";
import { hashOf, integrityOf } from "./hashes";
import { BUILD, PACKAGES } from "./paths";

const PYODIDE = "node_modules/pyodide";
const PACKER = readFileSync("../scripts/pack_python.py", "utf8");
/** An interrupted download loses at most one part of this size from each archive. */
const PART_BYTES = 512 * 1024;

async function archives(): Promise<Record<string, Buffer>> {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.runPython(PACKER);
  const pack = (packer: string, folder: string) => {
    const mounted = `/mnt/${hashOf(folder)}`;
    pyodide.mountNodeFS(mounted, folder);
    return gzipSync(pyodide.globals.get(packer)(mounted).toJs(), { level: 9 });
  };
  // Packing the first two is slow, and they change only with their versions.
  const cached = (packer: string, folder: string, versions: string) => {
    const pinned = [PACKER, pyodide.version, versions].join();
    const path = `${BUILD}/${hashOf(pinned)}.tar.gz`;
    if (!existsSync(path)) writeFileSync(path, pack(packer, folder));
    return readFileSync(path);
  };
  const requirements = readFileSync("site/requirements.txt", "utf8");
  const loader = { name: "pyodide.asm.mjs", data: readFileSync(`${PYODIDE}/pyodide.asm.mjs`) };
  return {
    loader: gzipSync(createTar([loader], { attrs: { mtime: 0 } }), { level: 9 }),
    runtime: cached("pack_runtime", PYODIDE, ""),
    packages: cached("pack_packages", PACKAGES, requirements),
    ginromi: pack("pack_packages", "../src"),
  };
}

export async function python(): Promise<Plugin> {
  const files = new Map<string, Buffer | string>();
  // Hosts disagree about the endings .gz, .wasm and .mjs, and so none of them is used.
  const add = (name: string, ending: string, content: Buffer | string) => {
    const url = `assets/${name}-${hashOf(content)}.${ending}`;
    files.set(url, content);
    return { url, integrity: integrityOf(content), size: content.length };
  };
  const cut = ([name, archive]: [string, Buffer]) =>
    Array.from({ length: Math.ceil(archive.length / PART_BYTES) }, (_, index) =>
      add(name, "bin", archive.subarray(index * PART_BYTES, (index + 1) * PART_BYTES)),
    );
  const listed = {
    archives: Object.entries(await archives()).map(cut),
    lockFile: { ...JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8")), packages: {} },
  };
  const described: PythonFiles = { ...listed, version: hashOf(JSON.stringify(listed)) };
  return {
    name: "python",
    config: () => ({ define: { PYTHON_FILES: JSON.stringify(described) } }),
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
