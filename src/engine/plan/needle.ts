// Literal text that rules ASCII names out before any automaton runs.
import { isAscii } from '../../text/fold.ts';
import * as format from './format.ts';

interface Needle {
  /** Folded. Empty filters nothing; anything but ASCII rules every ASCII name out. */
  text: string;
  matchCase: boolean;
}

/** Bytes of file names, commonest first. Only speed depends on it. */
const BY_FREQUENCY = 'et.sainlorcmph_dg-ub1f02vyk3xw4568j79zq';

function rarity(character: string): number {
  const place = BY_FREQUENCY.indexOf(character);
  return place < 0 ? BY_FREQUENCY.length : place;
}

function isCaseless({ matchCase }: Needle, character: string): boolean {
  return !matchCase && character >= 'a' && character <= 'z';
}

/** Where the stretch of `length` characters begins that the fewest names are likely to hold. */
export function rarestStretch(text: string, length: number): number {
  let best = 0;
  for (let start = 1, gain = 0, bestGain = 0; start + length <= text.length; start++) {
    gain += rarity(text[start + length - 1]) - rarity(text[start - 1]);
    if (gain > bestGain) [best, bestGain] = [start, gain];
  }
  return best;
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
  const start = rarestStretch(needle.text, format.MAX_NEEDLE_BYTES);
  const text = needle.text.slice(start, start + format.MAX_NEEDLE_BYTES);
  const byRarity = [...Array(text.length).keys()].sort((a, b) => rarity(text[b]) - rarity(text[a]));
  const pair = rarestStretch(text, 2);
  words[at + format.NEEDLE_LENGTH] = text.length;
  words[at + format.NEEDLE_PROBES] = byRarity[0] ?? 0;
  words[at + format.NEEDLE_PROBES + 1] = byRarity[1] ?? 0;
  words[at + format.NEEDLE_PAIR] = pair;
  const bytes = new Uint8Array(words.buffer, words.byteOffset + 4 * at);
  for (let offset = 0; offset < text.length; offset++) {
    const caseBit = isCaseless(needle, text[offset]) ? 0x20 : 0;
    bytes[4 * format.NEEDLE_BYTES + offset] = text.charCodeAt(offset);
    bytes[4 * format.NEEDLE_CASE_BITS + offset] = caseBit;
    if (offset !== pair && offset !== pair + 1) continue;
    bytes[4 * format.NEEDLE_PAIR_BYTES + offset - pair] = text.charCodeAt(offset);
    bytes[4 * format.NEEDLE_PAIR_BYTES + 2 + offset - pair] = 0x7f & ~caseBit;
  }
}
