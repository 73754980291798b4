// Each character's class and pinyin readings. They come from tables made at build time, so that
// every thread and kernel agrees whatever Unicode version the browser has.

import { CHARACTER_LIMIT, CharClass, CLASS_BITS, packedNumberAt } from './character-format.ts';
import { CLASS_RUNS, READING_LISTS, READING_RUNS, SYLLABLES } from './generated/characters.ts';

export { CHARACTER_LIMIT, CharClass, SYLLABLES };

export interface CharacterTables {
  /** By code point: class in the low 3 bits, then the index of its first reading, 0 for none. */
  characters: Uint16Array;
  /**
   * One syllable each: letters 1 to 26 in 5 bits, the first lowest, 0 after the last.
   * Bit 31 marks a character's last reading.
   */
  readings: Uint32Array;
}

const CLASS_MASK = (1 << CLASS_BITS) - 1;
const LETTER_BITS = 5;
const LAST_READING = 0x80000000;
const NO_READINGS: readonly string[] = [];

let tables: CharacterTables | undefined;
const listsByFirstReading = new Map<number, readonly string[]>();

export function characterTables(): CharacterTables {
  return (tables ??= buildTables());
}

export function charClass(codePoint: number): number {
  return entryOf(codePoint) & CLASS_MASK;
}

/** Every toneless reading, the usual one first, with `v` for ü. */
export function readingsOf(codePoint: number): readonly string[] {
  const firstReading = entryOf(codePoint) >> CLASS_BITS;
  return firstReading === 0 ? NO_READINGS : listsByFirstReading.get(firstReading)!;
}

function entryOf(codePoint: number): number {
  return codePoint < CHARACTER_LIMIT ? characterTables().characters[codePoint] : CharClass.other;
}

function buildTables(): CharacterTables {
  const packedSyllables = SYLLABLES.map(packSyllable);
  const readings = [0];
  const firstReadings = READING_LISTS.map((packed) => {
    const first = readings.length;
    const list: string[] = [];
    for (let index = 0; index < packed.length; index++) {
      const syllable = packedNumberAt(packed, index);
      list.push(SYLLABLES[syllable]);
      readings.push(packedSyllables[syllable] + (index === packed.length - 1 ? LAST_READING : 0));
    }
    listsByFirstReading.set(first, list);
    return first;
  });

  const characters = new Uint16Array(CHARACTER_LIMIT);
  for (let run = 0, start = 0; run < CLASS_RUNS.length; run++) {
    const end = start + (CLASS_RUNS[run] >> CLASS_BITS);
    characters.fill(CLASS_RUNS[run] & CLASS_MASK, start, end);
    start = end;
  }
  for (const [start, lists] of READING_RUNS) {
    for (let offset = 0; offset < lists.length; offset++) {
      characters[start + offset] |= firstReadings[packedNumberAt(lists, offset)] << CLASS_BITS;
    }
  }
  return { characters, readings: Uint32Array.from(readings) };
}

function packSyllable(syllable: string): number {
  let packed = 0;
  for (let index = 0; index < syllable.length; index++) {
    packed |= (syllable.charCodeAt(index) - 0x60) << (LETTER_BITS * index);
  }
  return packed;
}
