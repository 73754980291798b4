// Makes bytes that were just read into a piece, in place.
import { CR, HAS_NUL, LF, NOT_UTF8, SPAN_BYTES } from '../scan/format';
import { FAULTS, SUSPECTS, holdsRareCase, marksOf } from './utf8';

let hasRareCase = false;

function padWithLineFeeds(start: usize, length: u32): void {
  memory.fill(start + length, u8(LF), SPAN_BYTES - (length % SPAN_BYTES));
}

function returnsIn(low: v128, high: v128): v128 {
  const returns = i8x16.splat(i8(CR));
  return v128.or(i8x16.eq(low, returns), i8x16.eq(high, returns));
}

function hasAny(marks: v128, bits: i8): bool {
  return v128.any_true(v128.and(marks, i8x16.splat(bits)));
}

/** Turns CRLF and CR into LF. Returns the new end. */
function unifyLineEnds(at: usize, end: usize): usize {
  let out = at;
  while (at < end) {
    const bytes = v128.load(at);
    if (at + 16 <= end && !v128.any_true(i8x16.eq(bytes, i8x16.splat(i8(CR))))) {
      v128.store(out, bytes);
      at += 16;
      out += 16;
      continue;
    }
    for (const stop = min(at + 16, end); at < stop; at++) {
      const byte = load<u8>(at);
      if (byte != CR) store<u8>(out++, byte);
      else if (at + 1 == end || load<u8>(at, 1) != LF) store<u8>(out++, LF);
    }
  }
  return out;
}

/** Returns the piece's length, or HAS_NUL or NOT_UTF8. It may write to the end of its last span. */
export function preparePiece(start: usize, length: u32): i32 {
  padWithLineFeeds(start, length);
  const end = start + length;
  let least = i8x16.splat(-1);
  let returns = i8x16.splat(0);
  let faults = i8x16.splat(0);
  let suspects = i8x16.splat(0);
  let before = i8x16.splat(0);
  // A line feed follows the last character, and shows if that is cut short.
  for (let span = start; span <= end; span += SPAN_BYTES) {
    const a = v128.load(span);
    const b = v128.load(span, 16);
    const c = v128.load(span, 32);
    const d = v128.load(span, 48);
    least = i8x16.min_u(least, i8x16.min_u(i8x16.min_u(a, b), i8x16.min_u(c, d)));
    returns = v128.or(returns, v128.or(returnsIn(a, b), returnsIn(c, d)));
    if (i8x16.bitmask(v128.or(before, v128.or(v128.or(a, b), v128.or(c, d)))) == 0) continue;
    for (let at = span; at < span + SPAN_BYTES; at += 16) {
      const bytes = v128.load(at);
      const marks = inline.always(marksOf(before, bytes));
      // E2 80 begins quotation marks and dashes, which are too common to be suspects.
      suspects = v128.or(suspects, v128.andnot(marks, i8x16.eq(bytes, i8x16.splat(i8(0x80)))));
      faults = v128.or(faults, marks);
      before = bytes;
    }
  }
  if (!i8x16.all_true(least)) return HAS_NUL;
  if (hasAny(faults, FAULTS)) return NOT_UTF8;
  hasRareCase = hasAny(suspects, SUSPECTS) && holdsRareCase(start, end);
  if (!v128.any_true(returns)) return length;
  length = u32(unifyLineEnds(start, end) - start);
  padWithLineFeeds(start, length);
  return length;
}

/** Of the piece that was prepared last. */
export function sawRareCase(): bool {
  return hasRareCase;
}
