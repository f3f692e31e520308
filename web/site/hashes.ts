import { createHash } from "node:crypto";

const sha256 = (content: Uint8Array | string) => createHash("sha256").update(content);

/** A file that is named for its content can be kept for good. */
export const hashOf = (content: Uint8Array | string) => sha256(content).digest("hex").slice(0, 12);

export const integrityOf = (content: Uint8Array | string) =>
  `sha256-${sha256(content).digest("base64")}`;
