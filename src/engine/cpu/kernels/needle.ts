// Finds a needle in a run of names, 64 bytes a step, by comparing its two rarest bytes first.
import { OFFSET_MASK } from '../../../index/format';
import * as format from '../../plan/format';
import { nameStart, text, wordAt } from './job';

export const STEP: usize = 64;

function probeAt(at: usize, byte: v128, caseBit: v128): v128 {
  return i8x16.eq(v128.or(v128.load(at), caseBit), byte);
}

/** The places of the step that `nextStep` last returned at which both probes fit. */
export let probeHits: u64 = 0;

/** The first step from `at` on in which both probes fit, or an address not below `end`. */
export function nextStep(needle: usize, at: usize, end: usize): usize {
  const first = wordAt(needle, format.NEEDLE_PROBES);
  const second = wordAt(needle, format.NEEDLE_PROBES + 1);
  const firstByte = v128.load8_splat(needle + first, format.NEEDLE_BYTES * 4);
  const secondByte = v128.load8_splat(needle + second, format.NEEDLE_BYTES * 4);
  const firstCase = v128.load8_splat(needle + first, format.NEEDLE_CASE_BITS * 4);
  const secondCase = v128.load8_splat(needle + second, format.NEEDLE_CASE_BITS * 4);
  for (; at < end; at += STEP) {
    const x = at + first;
    const y = at + second;
    const a = v128.and(probeAt(x, firstByte, firstCase), probeAt(y, secondByte, secondCase));
    const b = v128.and(
      probeAt(x + 16, firstByte, firstCase),
      probeAt(y + 16, secondByte, secondCase),
    );
    const c = v128.and(
      probeAt(x + 32, firstByte, firstCase),
      probeAt(y + 32, secondByte, secondCase),
    );
    const d = v128.and(
      probeAt(x + 48, firstByte, firstCase),
      probeAt(y + 48, secondByte, secondCase),
    );
    if (v128.any_true(v128.or(v128.or(a, b), v128.or(c, d)))) {
      const low = u32(i8x16.bitmask(a) | (i8x16.bitmask(b) << 16));
      const high = u32(i8x16.bitmask(c) | (i8x16.bitmask(d) << 16));
      probeHits = u64(low) | (u64(high) << 32);
      if (end - at < STEP) probeHits &= (u64(1) << u64(end - at)) - 1;
      break;
    }
  }
  return at;
}

function equalBytes(needle: usize, at: usize): u32 {
  const bytes = v128.load(needle, format.NEEDLE_BYTES * 4);
  return i8x16.bitmask(probeAt(at, bytes, v128.load(needle, format.NEEDLE_CASE_BITS * 4)));
}

export function holdsNeedle(needle: usize, at: usize): bool {
  const length = wordAt(needle, format.NEEDLE_LENGTH);
  let equal = inline.always(equalBytes(needle, at));
  if (length > 16) equal |= equalBytes(needle + 16, at + 16) << 16;
  return ctz(~equal) >= length;
}

/** The name, from `name` up to `last`, that holds the address. It gallops, as most are near. */
export function nameHolding(at: usize, name: u32, last: u32): u32 {
  const offset = u32(at - text);
  let leap: u32 = 1;
  while (name + leap <= last && (wordAt(nameStart, name + leap) & OFFSET_MASK) <= offset) {
    name += leap;
    leap <<= 1;
  }
  for (leap >>= 1; leap > 0; leap >>= 1) {
    const next = min(name + leap, last);
    name = select(next, name, (wordAt(nameStart, next) & OFFSET_MASK) <= offset);
  }
  return name;
}
