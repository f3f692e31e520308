/**
 * Keeps Pyodide from using WebAssembly's garbage collection, which crashes some versions of iOS 18.
 * It must be imported before Pyodide, which decides as it is imported.
 *
 * Pyodide 314.0.7 does without that feature if the user agent names an iPhone or an iPad. An iPad's
 * names a Mac, and a worker has no `maxTouchPoints` by which Pyodide could tell the two apart. So
 * every Apple device is made to pass for an iPad. Pyodide 314.0.8 does not look at all.
 */

if (/^(iP|Mac)/.test(navigator.platform))
  Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
