// From bytes that were just read to a piece in memory, on any thread.
import { HAS_NUL, NOT_UTF8, SPAN_BYTES } from '../scan/format.ts';
import type { Extent, TextKernels } from '../scan/kernels.ts';
import type { RawPiece } from './cutter.ts';

export interface PreparedPiece extends Extent, Pick<RawPiece, 'fragment'> {
  lineFeeds: number;
}

/** Ends the reading of a file. */
export class TextRefusal extends Error {
  constructor(readonly reason: 'binary' | 'not-utf8' | 'no-room') {
    super(reason);
  }
}

/** V8 copies into shared memory by words only if both sides are aligned alike, else by bytes. */
const WORD_BYTES = 8;

export function paddedLength(length: number): number {
  return (Math.floor(length / SPAN_BYTES) + 1) * SPAN_BYTES;
}

/** It takes up to the `paddedLength` of its bytes, and may spoil a word after that. */
export function preparePiece(
  kernels: TextKernels,
  address: number,
  { bytes, fragment }: RawPiece,
): PreparedPiece {
  const { exports } = kernels;
  const skew = bytes.byteOffset % WORD_BYTES;
  kernels.bytes(address + skew, address + skew + bytes.length).set(bytes);
  const length = exports.preparePiece(address, bytes.length, skew);
  if (length === HAS_NUL) throw new TextRefusal('binary');
  if (length === NOT_UTF8) throw new TextRefusal('not-utf8');
  const lineFeeds = exports.lineFeedsSeen();
  return { address, length, hasRareCase: exports.sawRareCase() !== 0, fragment, lineFeeds };
}
