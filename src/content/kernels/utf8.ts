// Checks UTF-8 a vector at a time: each byte against the three before it.
import { isRareCase } from '../scan/rare-cases';

function equals(bytes: v128, value: i32): v128 {
  return i8x16.eq(bytes, i8x16.splat(i8(value)));
}

function atLeast(bytes: v128, value: i32): v128 {
  return i8x16.ge_u(bytes, i8x16.splat(i8(value)));
}

/** Has bits set wherever `bytes`, which follow `before`, are not valid. */
export function faultsIn(before: v128, bytes: v128): v128 {
  // prettier-ignore
  const back1 = i8x16.shuffle(before, bytes, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
  // prettier-ignore
  const back2 = i8x16.shuffle(before, bytes, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29);
  // prettier-ignore
  const back3 = i8x16.shuffle(before, bytes, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28);
  const isOwed = v128.or(atLeast(back1, 0xc0), v128.or(atLeast(back2, 0xe0), atLeast(back3, 0xf0)));
  const continues = i8x16.lt_s(bytes, i8x16.splat(i8(0xc0)));
  const neverUsed = v128.or(equals(v128.or(bytes, i8x16.splat(1)), 0xc1), atLeast(bytes, 0xf5));
  // These bounds on a second byte shut out overlong forms, surrogates and all beyond U+10FFFF.
  const inThree = v128.bitselect(equals(back1, 0xed), equals(back1, 0xe0), atLeast(bytes, 0xa0));
  const inFour = v128.bitselect(equals(back1, 0xf4), equals(back1, 0xf0), atLeast(bytes, 0x90));
  return v128.or(v128.or(v128.xor(isOwed, continues), neverUsed), v128.or(inThree, inFour));
}

/** Of a character of two or three bytes. */
function codePointAt(at: usize): u32 {
  const lead: u32 = load<u8>(at);
  const start = ((lead & 0x1f) << 6) | (load<u8>(at, 1) & 0x3f);
  return lead < 0xe0 ? start : (start << 6) | (load<u8>(at, 2) & 0x3f);
}

/** True if one begins in the vector at `at`. They all have one of three first bytes. */
export function beginsRareCase(at: usize): bool {
  const bytes = v128.load(at);
  const leads = v128.or(equals(bytes, 0xc5), v128.or(equals(bytes, 0xe1), equals(bytes, 0xe2)));
  for (let places = i8x16.bitmask(leads); places != 0; places &= places - 1) {
    if (isRareCase(codePointAt(at + ctz(places)))) return true;
  }
  return false;
}
