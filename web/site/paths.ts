/** `make site` sets these up. They are relative to `web/`. */

export const PYTHON = "../.venv/bin/python";
export const BUILD = "../build/site";
export const PACKAGES = `${BUILD}/packages`;
