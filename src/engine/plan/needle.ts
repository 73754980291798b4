// Literal text that rules ASCII names out before any automaton runs.
import { isAscii } from '../../text/fold.ts';
import * as format from './format.ts';

export interface Needle {
  /** Folded. Empty filters nothing; anything but ASCII rules every ASCII name out. */
  text: string;
  matchCase: boolean;
}

/** Bytes of file names, commonest first. Only speed depends on it. */
const BY_FREQUENCY = 'et.sainlorcmph_dg-ub1f02vyk3xw4568j79zq';
const MAX_FILTER_SLOTS = 9;

function rarity(character: string): number {
  const place = BY_FREQUENCY.indexOf(character);
  return place < 0 ? BY_FREQUENCY.length : place;
}

function isCaseless({ matchCase }: Needle, character: string): boolean {
  return !matchCase && character >= 'a' && character <= 'z';
}

/** The stretch of at most `length` characters that the fewest names are likely to hold. */
function rarestStretch(text: string, length: number): string {
  let best = 0;
  for (let start = 1, gain = 0, bestGain = 0; start + length <= text.length; start++) {
    gain += rarity(text[start + length - 1]) - rarity(text[start - 1]);
    if (gain > bestGain) [best, bestGain] = [start, gain];
  }
  return text.slice(best, best + length);
}

/** The run to filter by, where a name must hold all of them. */
export function strongestRun(runs: string[]): string {
  const strength = (run: string): number =>
    isAscii(run) ? [...run].reduce((sum, character) => sum + 10 + rarity(character), 0) : Infinity;
  return runs.reduce((best, run) => (strength(run) > strength(best) ? run : best));
}

export function writeNeedle(words: Uint32Array, at: number, needle: Needle): void {
  if (!isAscii(needle.text)) {
    words[at + format.NEEDLE_LENGTH] = format.NEEDLE_NEVER;
    return;
  }
  const text = [...rarestStretch(needle.text, format.MAX_NEEDLE_BYTES)];
  const byRarity = [...text.keys()].sort((a, b) => rarity(text[b]) - rarity(text[a]));
  words[at + format.NEEDLE_LENGTH] = text.length;
  words[at + format.NEEDLE_PROBES] = byRarity[0] ?? 0;
  words[at + format.NEEDLE_PROBES + 1] = byRarity[1] ?? 0;
  const bytes = new Uint8Array(words.buffer, words.byteOffset + 4 * at);
  text.forEach((character, offset) => {
    bytes[4 * format.NEEDLE_BYTES + offset] = character.charCodeAt(0);
    bytes[4 * format.NEEDLE_CASE_BITS + offset] = isCaseless(needle, character) ? 0x20 : 0;
  });
}

/** One Shift-And automaton that looks for a piece of every needle at once. */
export interface PackedFilter {
  masksByByte: Uint32Array;
  starts: number;
  /** For each needle, the bits that a name has if it may hold it. */
  demands: number[];
}

export function packFilter(needles: Needle[]): PackedFilter {
  const packed = needles.filter(({ text }) => text !== '' && isAscii(text));
  const slots = Math.min(packed.length, MAX_FILTER_SLOTS);
  const width = Math.floor(format.FILTER_BITS / slots);
  const masksByByte = new Uint32Array(0x80);
  let starts = 0;
  const demands = needles.map((needle) => {
    if (!packed.includes(needle)) return needle.text === '' ? 0 : format.FILTER_WIDE;
    // Needles past the last slot share one, which only lets more names through.
    const end = ((packed.indexOf(needle) % slots) + 1) * width;
    const piece = rarestStretch(needle.text, width);
    starts |= 1 << (end - piece.length);
    [...piece].forEach((character, offset) => {
      const bit = 1 << (end - piece.length + offset);
      masksByByte[character.charCodeAt(0)] |= bit;
      if (isCaseless(needle, character)) masksByByte[character.charCodeAt(0) - 0x20] |= bit;
    });
    return 1 << (end - 1);
  });
  return { masksByByte, starts, demands };
}
