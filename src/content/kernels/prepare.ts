// Makes bytes that were just read into a piece, in place.
import { CR, HAS_NUL, LF, NOT_UTF8, SPAN_BYTES } from '../scan/format';
import { isRareCase } from '../scan/rare-cases';

let hasRareCase = false;

function padWithLineFeeds(start: usize, length: u32): void {
  memory.fill(start + length, u8(LF), SPAN_BYTES - (length % SPAN_BYTES));
}

/** Of a character of two or three bytes. */
function codePointAt(at: usize): u32 {
  const lead: u32 = load<u8>(at);
  const start = ((lead & 0x1f) << 6) | (load<u8>(at, 1) & 0x3f);
  return lead < 0xe0 ? start : (start << 6) | (load<u8>(at, 2) & 0x3f);
}

/** Looks out for rare cases on its way. */
function isUtf8(at: usize, end: usize): bool {
  while (at < end) {
    const lead: u32 = load<u8>(at);
    if (lead < 0x80) {
      at += ctz(i8x16.bitmask(v128.load(at)) | 0x10000);
      continue;
    }
    if (lead < 0xc2 || lead > 0xf4) return false;
    // These bounds shut out overlong forms, surrogates and all beyond U+10FFFF.
    const least: u32 = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    const most: u32 = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    const second: u32 = load<u8>(at, 1);
    if (second < least || second > most) return false;
    if (lead >= 0xe0 && (load<u8>(at, 2) & 0xc0) != 0x80) return false;
    if (lead >= 0xf0 && (load<u8>(at, 3) & 0xc0) != 0x80) return false;
    if (lead < 0xf0 && isRareCase(codePointAt(at))) hasRareCase = true;
    at += lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  }
  return true;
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
  hasRareCase = false;
  padWithLineFeeds(start, length);
  const end = start + length;
  let least = i8x16.splat(-1);
  let bits = i8x16.splat(0);
  let returns = i8x16.splat(0);
  for (let at = start; at < end; at += 16) {
    const bytes = v128.load(at);
    least = i8x16.min_u(least, bytes);
    bits = v128.or(bits, bytes);
    returns = v128.or(returns, i8x16.eq(bytes, i8x16.splat(i8(CR))));
  }
  if (!i8x16.all_true(least)) return HAS_NUL;
  if (i8x16.bitmask(bits) != 0 && !isUtf8(start, end)) return NOT_UTF8;
  if (!v128.any_true(returns)) return length;
  length = u32(unifyLineEnds(start, end) - start);
  padWithLineFeeds(start, length);
  return length;
}

/** Of the piece that was prepared last. */
export function sawRareCase(): bool {
  return hasRareCase;
}
