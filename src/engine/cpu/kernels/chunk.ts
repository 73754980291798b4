// The chunk of entries in hand. Its grades and masks have a byte an entry; a mask is 0xff or 0.
import { CHUNK_SIZE } from '../job-format';
import { entryName, nameFirstEntry, wordAt } from './job';

export let firstEntry: u32 = 0;
export let entryCount: u32 = 0;
export let firstName: u32 = 0;
export let lastName: u32 = 0;

export function bindChunk(chunk: u32, entries: u32): void {
  firstEntry = chunk * CHUNK_SIZE;
  entryCount = min(u32(CHUNK_SIZE), entries - firstEntry);
  firstName = wordAt(entryName, firstEntry);
  lastName = wordAt(entryName, firstEntry + entryCount - 1);
}

export function fillChunk(bytes: usize, value: u32): void {
  const vector = i8x16.splat(i8(value));
  for (let at = bytes; at < bytes + CHUNK_SIZE; at += 64) {
    v128.store(at, vector);
    v128.store(at, vector, 16);
    v128.store(at, vector, 32);
    v128.store(at, vector, 48);
  }
}

export function countEqual(bytes: usize, value: u32): u32 {
  const vector = i8x16.splat(i8(value));
  let count: u32 = 0;
  for (let at = bytes; at < bytes + CHUNK_SIZE; at += 32) {
    const low = i8x16.bitmask(i8x16.eq(v128.load(at), vector));
    count += popcnt(low | (i8x16.bitmask(i8x16.eq(v128.load(at, 16), vector)) << 16));
  }
  return count;
}

/** Sixteen bits as sixteen lanes. */
export function maskOf(bits: u32): v128 {
  const bitOfLane = i64x2.splat(0x8040201008040201);
  const spread = i8x16.swizzle(i16x8.splat(i16(bits)), i64x2(0, 0x0101010101010101));
  return i8x16.eq(v128.and(spread, bitOfLane), bitOfLane);
}

/** The first index from `index` on at which the mask is set, or CHUNK_SIZE. */
export function nextSet(mask: usize, index: u32): u32 {
  for (; index < u32(CHUNK_SIZE); index += 16) {
    const bits = i8x16.bitmask(v128.load(mask + index));
    if (bits != 0) return min(index + ctz(bits), u32(CHUNK_SIZE));
  }
  return CHUNK_SIZE;
}

/** Where the name's entries begin, counted within the chunk. */
export function runStart(name: u32): u32 {
  return min(max(wordAt(nameFirstEntry, name), firstEntry) - firstEntry, entryCount);
}

/** Gives every entry of the name this byte. */
export function fillName(bytes: usize, name: u32, value: u32): void {
  const end = bytes + inline.always(runStart(name + 1));
  for (let at = bytes + inline.always(runStart(name)); at < end; at++) store<u8>(at, value);
}
