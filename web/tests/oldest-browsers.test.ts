import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { OLDEST, OLDEST_FOR_APP, oldestBrowsers } from "../oldest-browsers";

vi.setConfig({ testTimeout: 60_000 });

/** Builds one file as the page is built. */
async function built(name: string, source: string): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [{ name: "source", resolveId: (id) => id, load: () => source }, oldestBrowsers()],
    build: { write: false, modulePreload: false, rollupOptions: { input: name } },
  });
  return JSON.stringify(result);
}

test("light-dark() and nesting are lowered", async () => {
  const css = "a { color-scheme: light dark; & b { --ink: light-dark(red, tan) } }";
  const lowered = await built("a.css", css);
  expect(lowered).toContain("a b{");
  expect(lowered).not.toContain("light-dark(");
});

test.each([
  ["a { color: color-mix(in srgb, var(--a), red) }", "color-mix()"],
  ["a { text-wrap: balance }", "text-wrap"],
  ["a { height: 2lh }", "lh"],
  ["a { display: math }", "display: math"],
  ["a:popover-open { color: red }", ":popover-open"],
  ["@starting-style { a { opacity: 0 } }", "@starting-style"],
])("the build refuses %s", async (css, name) => {
  await expect(built("a.css", css)).rejects.toThrow(`: ${name}`);
});

test.each([
  ["Object.groupBy(a, b)", "Object.groupBy"],
  ["AbortSignal.any([])", "AbortSignal.any"],
  ["navigator.wakeLock.request()", "navigator.wakeLock"],
  ["document.body.showPopover()", ".showPopover()"],
  ["requestIdleCallback(a)", "requestIdleCallback"],
  ["new CloseWatcher()", "CloseWatcher"],
  ["alert(/(?<=a)b/)", "a lookbehind"],
])("the build refuses %s", async (code, name) => {
  await expect(built("a.js", code)).rejects.toThrow(name);
});

test("what is used with ?. may be missing", async () => {
  const code = "navigator.wakeLock?.request(); navigator.canShare?.(a)";
  await expect(built("a.js", code)).resolves.toContain("wakeLock?.request");
});

test.each([
  ["Object.groupBy(a, b)", "Object.groupBy"],
  // Safari's pages had this before its workers did.
  ["navigator.permissions.query(a)", "navigator.permissions"],
])("the build refuses a worker with %s", async (code, name) => {
  const root = mkdtempSync(join(tmpdir(), "worker-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, "page.js"), 'new Worker(new URL("./worker.js", import.meta.url))');
  writeFileSync(join(root, "worker.js"), code);
  const options = { write: false, rollupOptions: { input: join(root, "page.js") } };
  const plugins = [oldestBrowsers()];
  const building = build({ configFile: false, logLevel: "silent", root, plugins, build: options });
  await expect(building).rejects.toThrow(name);
});

test("the docs state the oldest browsers", () => {
  const docs = readFileSync(new URL("../../docs/platforms.md", import.meta.url), "utf8");
  const { safari, chrome, firefox } = OLDEST;
  expect(docs).toContain(`| Safari ${safari}; ${OLDEST_FOR_APP.safari} for`);
  expect(docs).toContain(`| Chrome or Edge ${chrome} |`);
  expect(docs).toContain(`| Firefox ${firefox} |`);
});
