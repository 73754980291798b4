// Picks the two bytes of a needle that text is least likely to have by chance.
import { MAX_PROBE_DISTANCE } from './format.ts';

/** The UTF-8 of each case of a character. */
export type Character = Uint8Array[];

/** A byte passes if it equals `value` once the `loose` bits are set in it. */
export interface ByteTest {
  value: number;
  loose: number;
}

interface Probe extends ByteTest {
  character: number;
  byte: number;
  /** How often text is expected to pass it. */
  share: number;
}

interface ProbePair {
  first: Probe;
  second: Probe;
  distance: number;
}

const COMMON_FIRST = ' etaoinrsl0cd1_upm2.f,h-g=b3)(5:4y/"v6w8\'97xk';

const BYTE_SHARES = Float64Array.from({ length: 256 }, (_, byte) => {
  if (byte >= 0x80) return byte >= 0xc0 ? 0.02 : 0.005;
  const character = String.fromCharCode(byte);
  const place = COMMON_FIRST.indexOf(character.toLowerCase());
  const share = 0.1 * 0.91 ** (place < 0 ? COMMON_FIRST.length : place);
  return /[A-Z]/.test(character) ? share / 8 : share;
});

export function rarestProbes(characters: Character[]): ProbePair {
  const probes = characters.flatMap(probesOf);
  let best = { first: probes[0], second: probes[0], distance: 0, share: Infinity };
  for (const [index, first] of probes.entries()) {
    const reach = probes.slice(index, index + MAX_PROBE_DISTANCE + 1);
    for (const [distance, second] of reach.entries()) {
      // Past a character whose cases differ in length, no byte has a fixed place.
      if (second.character > first.character && varies(characters[second.character - 1])) break;
      // Neighbours tend to come together, so they say less than bytes far apart.
      const share = first.share * (distance === 0 ? 1 : second.share * (1 + 1 / distance));
      if (share < best.share) best = { first, second, distance, share };
    }
  }
  return best;
}

export function varies(cases: Character): boolean {
  return cases.some(({ length }) => length !== cases[0].length);
}

/** A test for each byte of its shortest case, which all its cases pass. */
export function bytesOf(cases: Character): ByteTest[] {
  const shortest = Math.min(...cases.map(({ length }) => length));
  return Array.from({ length: shortest }, (_, byte) => {
    const loose = cases.reduce((bits, bytes) => bits | (bytes[byte] ^ cases[0][byte]), 0);
    return { value: cases[0][byte] | loose, loose };
  });
}

function probesOf(cases: Character, character: number): Probe[] {
  return bytesOf(cases).map(({ value, loose }, byte) => {
    let share = BYTE_SHARES[value];
    for (let bits = loose; bits > 0; bits = (bits - 1) & loose) share += BYTE_SHARES[value ^ bits];
    return { character, byte, value, loose, share };
  });
}
