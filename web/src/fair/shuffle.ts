/**
 * Implements the shuffle of `docs/shuffle.md`, so that the browser can check a deal. It hashes with
 * a library, since a page served over plain HTTP has no `crypto.subtle`.
 */

import { sha256 } from "@noble/hashes/sha2.js";
import {
  bytesToHex,
  concatBytes,
  hexToBytes,
  randomBytes,
  utf8ToBytes,
} from "@noble/hashes/utils.js";
import { DECK } from "../cards/deck";

export const randomHex = () => bytesToHex(randomBytes(32));
export const hashOfHex = (hex: string) => bytesToHex(sha256(hexToBytes(hex)));
export const hashOfText = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

export function shuffle(
  secret: string,
  added: (string | null)[],
): { deck: string[]; dealer: number } {
  const seats = added.map((hex) => hexToBytes(hex === null ? "00" : `01${hex}`));
  const bytes = stream(
    sha256(concatBytes(utf8ToBytes("ginromi shuffle 1"), hexToBytes(secret), ...seats)),
  );
  const below = (bound: number): number => {
    const byte = bytes.next().value;
    return byte < 256 - (256 % bound) ? byte % bound : below(bound);
  };
  const deck = [...DECK];
  for (let last = deck.length - 1; last > 0; last--) {
    const pick = below(last + 1);
    [deck[last], deck[pick]] = [deck[pick] as string, deck[last] as string];
  }
  return { deck, dealer: below(2) };
}

function* stream(key: Uint8Array): Generator<number, never> {
  for (let block = 0; ; block++) {
    const counter = new Uint8Array(4);
    new DataView(counter.buffer).setUint32(0, block);
    yield* sha256(concatBytes(key, counter));
  }
}
