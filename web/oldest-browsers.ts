/** Lowers the page for the oldest browsers, and fails the build on what cannot be lowered. */

import { createRequire } from "node:module";
import type { Identifier } from "@mdn/browser-compat-data";
import { type Plugin, parseAst } from "vite";

/** docs/platforms.md states these. Chrome is held back by `subgrid`, and Firefox by `:has()`. */
export const OLDEST = { safari: 16, safari_ios: 16, chrome: 117, firefox: 121 };
/** The standalone app also needs `DecompressionStream` and WebAssembly's SIMD. */
export const OLDEST_FOR_APP = { ...OLDEST, safari: 16.4, safari_ios: 16.4 };
type Browsers = typeof OLDEST;

/** The page works as well where these are ignored. */
const OPTIONAL = new Set(["accent-color", "cursor", "text-size-adjust"]);
/** Preact, its signals and the hashes look for these before they use them. */
const GUARDED = [".moveBefore()", "Symbol.dispose", "Uint8Array.fromHex", ".fromHex()", ".toHex()"];
/** The first is a method of Pyodide's proxies. The second serves only its `mountNativeFS`. */
const PYODIDES = [".destroy()", ".createWritable()"];

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const child = (parent: Identifier | undefined, name: string) =>
  parent && Object.hasOwn(parent, name) ? parent[name] : undefined;

/** Tells whether MDN knows the feature, and one of the oldest browsers lacks it. */
function isLacking(browsers: Browsers, feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(browsers).some(([browser, oldest]) =>
    [support[browser as keyof Browsers] ?? []].flat().every((each) => {
      const since = Number.parseFloat(String(each.version_added).replace("≤", ""));
      return each.flags || each.prefix || each.alternative_name || !(since <= oldest);
    }),
  );
}

type Check = (feature: Identifier | undefined) => boolean;

/** Lists a feature and all that lie under it, by their names. */
function descendants(parent: Identifier): [string, Identifier][] {
  return Object.entries(parent)
    .filter(([name]) => name !== "__compat")
    .flatMap(([name, each]) => [[name, each as Identifier], ...descendants(each as Identifier)]);
}

/** Tells whether there are features of this name, and all of them are too new. */
function onlyTooNew(features: [string, Identifier][], name: string, isTooNew: Check): boolean {
  const named = features.filter(([each]) => each.replace(/_static$/, "") === name);
  return named.length > 0 && named.every(([, feature]) => isTooNew(feature));
}

/** Names the at-rules, selectors, properties, keywords, functions and units that are too new. */
function tooNewInStyles(minified: string, browsers: Browsers): string[] {
  const isTooNew: Check = (feature) => isLacking(browsers, feature);
  const { properties, selectors, types, "at-rules": rules } = data.css;
  const css = minified.replace(/"[^"]*"/g, "");
  const [values, found] = [descendants(types), new Set<string>()];
  const names = (text: string, pattern: RegExp) =>
    [...text.matchAll(pattern)].map(([, name]) => name ?? "");
  for (const [, text = "", end] of css.matchAll(/([^{};]+)([{};])/g)) {
    if (end === "{") {
      for (const name of names(text, /@([\w-]+)/g))
        if (isTooNew(child(rules, name))) found.add(`@${name}`);
      for (const name of text.startsWith("@") ? [] : names(text, /:([\w-]+)/g))
        if (isTooNew(child(selectors, name))) found.add(`:${name}`);
      if (text.includes("&")) found.add("&");
      continue;
    }
    const [name = "", value = ""] = text.split(/:(.*)/);
    if (OPTIONAL.has(name) || name.startsWith("-webkit-") || css.includes(`-webkit-${text}`))
      continue;
    const property = child(properties, name);
    if (isTooNew(property)) found.add(name);
    for (const word of names(value, /(?<![\w-])([a-z][\w-]*)/g))
      if (isTooNew(child(property, word))) found.add(`${name}: ${word}`);
    for (const call of names(value, /([\w-]+)\(/g))
      if (onlyTooNew(values, call, isTooNew)) found.add(`${call}()`);
    for (const unit of names(value, /\d([a-z]+)/g))
      if (isTooNew(child(types.length, unit))) found.add(unit);
  }
  return [...found];
}

interface Node {
  type: string;
  name?: string;
  computed?: boolean;
  optional?: boolean;
  key?: Node;
  left?: Node;
  object?: Node;
  property?: Node;
  callee?: Node;
}

function nodes(value: unknown): Node[] {
  if (!value || typeof value !== "object") return [];
  const inside = Object.values(value).flatMap(nodes);
  return "type" in value ? [value as Node, ...inside] : inside;
}

/**
 * Names the globals, their members and the methods that are too new. A bundle has no types, so a
 * method is known by its name alone. Whatever is followed by `?.` may be missing.
 */
function tooNewInScripts(code: string, browsers: Browsers, inWorker: boolean): string[] {
  // MDN notes apart when a feature came to workers.
  const isTooNew: Check = (feature) =>
    isLacking(browsers, feature) ||
    (inWorker && isLacking(browsers, child(feature, "worker_support")));
  const { Window, WorkerGlobalScope, WorkerNavigator, Navigator } = data.api;
  const globals: Identifier = {
    ...Window,
    ...data.api,
    ...data.javascript.builtins,
    Self: inWorker ? WorkerGlobalScope : Window,
    Navigator: inWorker ? { ...Navigator, ...WorkerNavigator } : Navigator,
  };
  const members = descendants({ ...data.api, ...data.javascript.builtins });
  const all = nodes(parseAst(code));
  const own = new Set(all.map((node) => (node.key ?? node.left?.property)?.name));
  const optional = new Set(all.map((node) => node.optional && (node.object ?? node.callee)));
  const found = new Set(/\(\?<[=!]/.test(code) ? ["a lookbehind"] : []);
  const checkGlobal = (name = "") => isTooNew(child(globals, name)) && found.add(name);
  for (const node of all) {
    checkGlobal(node.callee?.name);
    const method = node.optional || node.callee?.computed ? "" : node.callee?.property?.name;
    if (method && !own.has(method) && onlyTooNew(members, method, isTooNew))
      found.add(`.${method}()`);
    const [owner, member] = [node.object?.name, node.property?.name];
    if (!owner || !member || node.computed) continue;
    checkGlobal(owner);
    if (optional.has(node)) continue;
    const type = child(
      globals,
      owner.replace(/^[a-z](?=...)/, (first) => first.toUpperCase()),
    );
    if (isTooNew(child(type, `${member}_static`) ?? child(type, member)))
      found.add(`${owner}.${member}`);
  }
  const allowed = inWorker ? [...GUARDED, ...PYODIDES] : GUARDED;
  return [...found].filter((name) => !allowed.includes(name));
}

export function oldestBrowsers(browsers = OLDEST, { worker = false } = {}): Plugin {
  const target = Object.entries(browsers).map((pair) => pair.join("").replace("safari_", ""));
  return {
    name: "oldest-browsers",
    config: () => ({ build: { target, cssMinify: "lightningcss" } }),
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const found = Object.values(bundle).flatMap((file) => {
          if (file.type === "chunk") return tooNewInScripts(file.code, browsers, worker);
          const source = () => Buffer.from(file.source).toString();
          // Vite builds a worker apart, and hands it on as an asset.
          if (file.fileName.endsWith(".js")) return tooNewInScripts(source(), browsers, true);
          return file.fileName.endsWith(".css") ? tooNewInStyles(source(), browsers) : [];
        });
        if (found.length) this.error(`Too new for ${target.join(", ")}: ${found.join(", ")}`);
      },
    },
  };
}
