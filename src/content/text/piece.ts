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

let unshifted = new Uint8Array(0);

export function paddedLength(length: number): number {
  return (Math.floor(length / SPAN_BYTES) + 1) * SPAN_BYTES;
}

/** It takes up to the `paddedLength` of its bytes. */
export function preparePiece(
  kernels: TextKernels,
  address: number,
  { bytes, fragment }: RawPiece,
): PreparedPiece {
  const { exports } = kernels;
  kernels.bytes(address, address + bytes.length).set(aligned(bytes));
  const length = exports.preparePiece(address, bytes.length);
  if (length === HAS_NUL) throw new TextRefusal('binary');
  if (length === NOT_UTF8) throw new TextRefusal('not-utf8');
  const lineFeeds = exports.countLineFeeds(address, address + length);
  return { address, length, hasRareCase: exports.sawRareCase() !== 0, fragment, lineFeeds };
}

/** From an odd offset V8 copies into shared memory byte by byte, at a third of the speed. */
function aligned(bytes: Uint8Array): Uint8Array {
  if (bytes.byteOffset % 8 === 0) return bytes;
  if (unshifted.length < bytes.length) unshifted = new Uint8Array(2 * bytes.length);
  unshifted.set(bytes);
  return unshifted.subarray(0, bytes.length);
}
