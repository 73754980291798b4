// The table of match-sieve.wgsl: the rarest stretch of each needle, side by side in one word.
import * as format from './format.ts';
import { rarestStretch } from './needle.ts';

const POSITIONS = 32 - format.SIEVE_FIRST_BIT;
/** A shorter stretch lets too many names through. Needles that find no room are not sifted. */
const SHORTEST_STRETCH = 3;

/** Also gives each needle its NEEDLE_SIEVE_BIT. Undefined if none is sifted. */
export function compileSieve(needles: Uint32Array[]): Uint32Array | undefined {
  const sifted = needles
    .filter((needle) => lengthOf(needle) >= SHORTEST_STRETCH)
    .slice(0, Math.floor(POSITIONS / SHORTEST_STRETCH))
    // What a short needle leaves of its share goes to the longer ones.
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  if (sifted.length === 0) return undefined;

  const words = new Uint32Array(format.SIEVE_WORDS);
  let position = format.SIEVE_FIRST_BIT;
  for (const [index, needle] of sifted.entries()) {
    const bytes = bytesOf(needle, format.NEEDLE_BYTES);
    const caseBits = bytesOf(needle, format.NEEDLE_CASE_BITS);
    const length = Math.min(bytes.length, Math.floor((32 - position) / (sifted.length - index)));
    const first = rarestStretch(String.fromCharCode(...bytes), length);
    words[format.SIEVE_STARTS] |= 1 << position;
    for (let at = first; at < first + length; at++, position++) {
      words[format.SIEVE_FITS + bytes[at]] |= 1 << position;
      words[format.SIEVE_FITS + (bytes[at] & ~caseBits[at])] |= 1 << position;
    }
    needle[format.NEEDLE_SIEVE_BIT] = 1 << (position - 1);
  }
  return words;
}

function lengthOf(needle: Uint32Array): number {
  const length = needle[format.NEEDLE_LENGTH];
  return length === format.NEEDLE_NEVER ? 0 : length;
}

function bytesOf(needle: Uint32Array, field: number): Uint8Array {
  return new Uint8Array(needle.buffer, needle.byteOffset + 4 * field, lengthOf(needle));
}
