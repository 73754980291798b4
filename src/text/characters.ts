// Each character's class and pinyin readings. They come from tables made at build time, so that
// every thread and kernel agrees whatever Unicode version the browser has.

import {
  CHARACTER_LIMIT,
  CharClass,
  CLASS_BITS,
  LOW_RANK_BITS,
  packedNumberAt,
} from './character-format.ts';
import {
  CLASS_RUNS,
  HIGH_RANKS,
  LOW_RANKS,
  RANKED_SYLLABLES,
  READING_RUNS,
  SYLLABLES,
} from './generated/characters.ts';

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
const LETTER_MASK = (1 << LETTER_BITS) - 1;
const BEFORE_A = 0x60;
/** Bit 31. As a negative number it stays a small integer, which unpacks faster. */
const LAST_READING = 1 << 31;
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
  if (firstReading === 0) return NO_READINGS;
  let list = listsByFirstReading.get(firstReading);
  if (!list) listsByFirstReading.set(firstReading, (list = unpackList(firstReading)));
  return list;
}

function entryOf(codePoint: number): number {
  return codePoint < CHARACTER_LIMIT ? characterTables().characters[codePoint] : CharClass.other;
}

function buildTables(): CharacterTables {
  const characters = new Uint16Array(CHARACTER_LIMIT);
  for (let run = 0, start = 0; run < CLASS_RUNS.length; run++) {
    const end = start + (CLASS_RUNS[run] >> CLASS_BITS);
    characters.fill(CLASS_RUNS[run] & CLASS_MASK, start, end);
    start = end;
  }
  return { characters, readings: addReadings(characters) };
}

/** Characters with one reading share its entry, at 1 + its rank. The others' lists follow those. */
function addReadings(characters: Uint16Array): Uint32Array {
  const readings = new Int32Array(1 << (16 - CLASS_BITS));
  let used = 1;
  for (let rank = 0; rank < RANKED_SYLLABLES.length; rank++) {
    readings[used++] =
      packSyllable(SYLLABLES[packedNumberAt(RANKED_SYLLABLES, rank)]) | LAST_READING;
  }

  for (let run = 0, codePoint = 0, at = 0; run < READING_RUNS.length; run += 2) {
    codePoint += READING_RUNS[run];
    const end = codePoint + READING_RUNS[run + 1];
    for (let listStart = used; codePoint < end; at++) {
      const high = packedNumberAt(HIGH_RANKS, at);
      const shared = 1 + (((high >> 1) << LOW_RANK_BITS) | packedNumberAt(LOW_RANKS, at));
      if (high & 1) {
        readings[used++] = readings[shared] & ~LAST_READING;
      } else if (used === listStart) {
        characters[codePoint++] |= shared << CLASS_BITS;
      } else {
        readings[used++] = readings[shared];
        characters[codePoint++] |= listStart << CLASS_BITS;
        listStart = used;
      }
    }
  }
  return new Uint32Array(readings.buffer.slice(0, used * readings.BYTES_PER_ELEMENT));
}

function unpackList(index: number): string[] {
  const packed = characterTables().readings[index];
  let syllable = '';
  for (let letters = packed & ~LAST_READING; letters > 0; letters >>= LETTER_BITS) {
    syllable += String.fromCharCode(BEFORE_A + (letters & LETTER_MASK));
  }
  return packed & LAST_READING ? [syllable] : [syllable, ...unpackList(index + 1)];
}

function packSyllable(syllable: string): number {
  let packed = 0;
  for (let index = 0; index < syllable.length; index++) {
    packed |= (syllable.charCodeAt(index) - BEFORE_A) << (LETTER_BITS * index);
  }
  return packed;
}
