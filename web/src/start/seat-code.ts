/**
 * A guest's seat code. With the invitation, it takes their seat back in another browser. Their own
 * browser draws it, so neither the host nor anybody else who has the link knows it.
 */

import { randomBytes } from "@noble/hashes/utils.js";

/** Crockford's base 32 leaves out the letters that are mistaken for digits. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 12;

export const newSeatCode = () =>
  Array.from(randomBytes(LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join("");

export const showSeatCode = (code: string) => code.replace(/(.{4})(?=.)/g, "$1-");

/** Reads a code however it was typed, or gives null if it cannot be one. */
export function readSeatCode(typed: string): string | null {
  const code = typed
    .toUpperCase()
    .replace(/[\s\p{P}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return new RegExp(`^[${ALPHABET}]{${LENGTH}}$`).test(code) ? code : null;
}
