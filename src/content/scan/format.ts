// How text and needles are laid out. The WebAssembly and WGSL kernels compile these same constants,
// so this file holds nothing but integers below 2^31. Offsets count words.

export const LF = 10;
export const CR = 13;

/** The bytes of one GPU thread. A piece begins on a span, and line feeds fill its last one. */
export const SPAN_BYTES = 64;
/** The spans of one workgroup. */
export const TILE_SPANS = 256;
export const TILE_BYTES = SPAN_BYTES * TILE_SPANS;

// A pattern is a number of needles, and then where each lies, counted from the pattern's start.
export const PATTERN_NEEDLES = 1;
export const MAX_NEEDLES = 4096;

// A needle has two probes, each a byte that must equal a value once some loose bits are set in it.
export const FIRST_VALUE = 0;
export const FIRST_LOOSE = 1;
export const SECOND_VALUE = 2;
export const SECOND_LOOSE = 3;
/** From the first probe to the second, in bytes. */
export const PROBE_DISTANCE = 4;
export const MAX_PROBE_DISTANCE = 15;
/** The character that holds the first probe, and the probe's place among its bytes. */
export const ANCHOR = 5;
export const ANCHOR_BYTE = 6;
export const CHARACTER_COUNT = 7;
/** For each character its cases, as UTF-8 with the first byte lowest, and then zeros. */
export const CHARACTERS = 8;
export const MAX_CASES = 4;

// Why `preparePiece` refuses a piece.
export const HAS_NUL = -1;
export const NOT_UTF8 = -2;

// What a tile leaves for the pass that joins lines: these bits, then its first piece's counter.
/** It holds a hit or a line feed, so the state of its last line does not depend on earlier tiles. */
export const TILE_DECIDES = 1;
export const TILE_ENDS_COUNTED = 2;
/** It counted a line that may have begun, and been counted, in an earlier tile. */
export const TILE_BEGINS_COUNTED = 4;
export const TILE_FLAG_BITS = 3;
