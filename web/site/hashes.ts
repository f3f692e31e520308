import { createHash } from "node:crypto";

const sha256 = (content: Uint8Array | string) => createHash("sha256").update(content);

/** Gives a short hash to put in a file's name, so that the file can be cached for ever. */
export const hashOf = (content: Uint8Array | string) => sha256(content).digest("hex").slice(0, 12);

export const integrityOf = (content: Uint8Array | string) =>
  `sha256-${sha256(content).digest("base64")}`;
