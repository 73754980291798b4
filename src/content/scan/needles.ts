// Compiles literals for the kernels. The text is never folded: a needle lists each character's
// cases, and two rare bytes of it rule out nearly every place before any character is compared.
import { casesOf } from './cases.ts';
import * as format from './format.ts';

export interface Literal {
  text: string;
  matchCase: boolean;
}

/** The UTF-8 of each case of a character. */
type Character = Uint8Array[];

interface Probe {
  character: number;
  byte: number;
  value: number;
  loose: number;
  /** How often text is expected to pass it. */
  share: number;
}

const encoder = new TextEncoder();
const COMMON_FIRST = ' etaoinrsl0cd1_upm2.f,h-g=b3)(5:4y/"v6w8\'97xk';

const BYTE_SHARES = Float64Array.from({ length: 256 }, (_, byte) => {
  if (byte >= 0x80) return byte >= 0xc0 ? 0.02 : 0.005;
  const character = String.fromCharCode(byte);
  const place = COMMON_FIRST.indexOf(character.toLowerCase());
  const share = 0.1 * 0.91 ** (place < 0 ? COMMON_FIRST.length : place);
  return /[A-Z]/.test(character) ? share / 8 : share;
});

/** A line matches the pattern if it holds any of the literals. */
export function compilePattern(literals: Literal[]): Uint32Array<ArrayBuffer> {
  const needles = literals.filter(({ text }) => fitsInLine(text)).map(compileNeedle);
  const words = [needles.length];
  let at = format.PATTERN_NEEDLES + needles.length;
  for (const needle of needles) {
    words.push(at);
    at += needle.length;
  }
  return Uint32Array.from(words.concat(...needles));
}

function fitsInLine(text: string): boolean {
  return text.isWellFormed() && !['\n', '\r', '\0'].some((end) => text.includes(end));
}

function compileNeedle({ text, matchCase }: Literal): number[] {
  const characters = [...text].map((character): Character =>
    (matchCase ? [character] : casesOf(character)).map((each) => encoder.encode(each)),
  );
  const { first, second, distance } = rarestProbes(characters);
  const words = new Array<number>(format.CHARACTERS + format.MAX_CASES * characters.length).fill(0);
  words[format.FIRST_VALUE] = first.value;
  words[format.FIRST_LOOSE] = first.loose;
  words[format.SECOND_VALUE] = second.value;
  words[format.SECOND_LOOSE] = second.loose;
  words[format.PROBE_DISTANCE] = distance;
  words[format.ANCHOR] = first.character;
  words[format.ANCHOR_BYTE] = first.byte;
  words[format.CHARACTER_COUNT] = characters.length;
  for (const [index, cases] of characters.entries()) {
    for (const [place, bytes] of cases.entries()) {
      const word = bytes.reduceRight((higher, byte) => higher * 256 + byte, 0);
      words[format.CHARACTERS + format.MAX_CASES * index + place] = word;
    }
  }
  return words;
}

function rarestProbes(characters: Character[]): { first: Probe; second: Probe; distance: number } {
  const probes = characters.flatMap(probesOf);
  let best = { first: probes[0], second: probes[0], distance: 0, share: Infinity };
  for (const [index, first] of probes.entries()) {
    const reach = probes.slice(index, index + format.MAX_PROBE_DISTANCE + 1);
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

function varies(cases: Character): boolean {
  return cases.some(({ length }) => length !== cases[0].length);
}

function probesOf(cases: Character, character: number): Probe[] {
  const shortest = Math.min(...cases.map(({ length }) => length));
  return Array.from({ length: shortest }, (_, byte) => {
    const loose = cases.reduce((bits, bytes) => bits | (bytes[byte] ^ cases[0][byte]), 0);
    const value = cases[0][byte] | loose;
    let share = BYTE_SHARES[value];
    for (let bits = loose; bits > 0; bits = (bits - 1) & loose) share += BYTE_SHARES[value ^ bits];
    return { character, byte, value, loose, share };
  });
}
