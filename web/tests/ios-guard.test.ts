import { afterEach, expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 120_000 });
afterEach(() => vi.unstubAllGlobals());

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15";
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15";
/** Every instruction of WebAssembly's garbage collection begins with this byte. */
const GC_PREFIX = 0xfb;

/**
 * Starts Pyodide as the worker imports it, and counts the modules with garbage collection that it
 * tries to compile. Only a small module is searched, since any large one has that byte somewhere.
 */
async function modulesWithGc(navigator: object): Promise<number> {
  let count = 0;
  const note = ([bytes]) => {
    if (bytes.byteLength < 2000 && new Uint8Array(bytes).includes(GC_PREFIX)) count++;
    return [bytes];
  };
  const { compile, Module } = WebAssembly;
  vi.stubGlobal("navigator", navigator);
  vi.stubGlobal("WebAssembly", {
    __proto__: WebAssembly,
    compile: (...args) => compile(...note(args)),
    Module: new Proxy(Module, { construct: (_, args) => new Module(...note(args)) }),
  });
  await import("../src/worker/python");
  const { loadPyodide } = await import("pyodide");
  const python = await loadPyodide({ indexURL: "node_modules/pyodide/" });
  expect(python.runPython("len(str(2 ** 100))")).toBe(31);
  return count;
}

test("Pyodide uses no garbage collection in an iPad's worker, though it does elsewhere", async () => {
  expect(await modulesWithGc({ userAgent: MAC, platform: "iPad" })).toBe(0);
  vi.unstubAllGlobals();
  expect(await modulesWithGc({ userAgent: "Linux", platform: "Linux" })).toBeGreaterThan(0);
});

test.each([
  [MAC, "MacIntel", true],
  [MAC, "iPhone", true],
  [IPHONE, "iPhone", true],
  ["Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36", "Linux armv81", false],
])("whether %s on %s passes for an iPad is %s", async (userAgent, platform, passes) => {
  vi.stubGlobal("navigator", { userAgent, platform });
  vi.resetModules();
  await import("../src/worker/ios-guard");
  expect(navigator.userAgent.includes("iPad")).toBe(passes);
});
