// A segment is summed in parts, so that several threads can each store, copy and verify their own.
import { isShared, newArray } from '../index/arrays.ts';
import { call, resultsOf, stretches, type Steps } from '../runtime/steps.ts';
import { Checksum } from './checksum.ts';
import { blobChunks } from './chunks.ts';

const PART_BYTES = 2 ** 24;

export interface Part {
  from: number;
  to: number;
  checksum: string;
}

interface StoredPart {
  blob: Blob;
  checksum: string;
}

export function storePart(bytes: Uint8Array): StoredPart {
  // A Blob refuses shared memory.
  const own = isShared(bytes) ? newArray(Uint8Array, bytes.length) : bytes;
  if (own !== bytes) own.set(bytes);
  const checksum = new Checksum().advance(own).value;
  return { blob: new Blob([own as Uint8Array<ArrayBuffer>]), checksum };
}

/** The whole, with its parts' checksums parted by spaces. */
export function* storeInParts(bytes: Uint8Array): Steps<StoredPart> {
  const calls = stretches(bytes.length, PART_BYTES).map(({ from, to }) =>
    call(storePart, bytes.subarray(from, to)),
  );
  yield calls;
  const parts = resultsOf(calls);
  if (parts.length === 1) return parts[0];
  const checksum = parts.map((part) => part.checksum).join(' ');
  return { blob: new Blob(parts.map(({ blob }) => blob)), checksum };
}

/** Format 1 has one part, however long. */
export function partsOf(byteLength: number, checksums: string): Part[] {
  const sums = checksums.split(' ');
  const parts = stretches(byteLength, sums.length > 1 ? PART_BYTES : byteLength);
  return parts.map((stretch, at) => ({ ...stretch, checksum: sums[at] }));
}

/** Throws what reading a damaged file would. */
export function assertIntact({ checksum }: Part, found: string): void {
  if (found !== checksum) throw new DOMException('Wrong checksum', 'DataError');
}

/** Returns the checksum. `target` is asked each time, since a memory swaps its buffer as it grows. */
export async function copyAndSum(
  blob: Blob,
  target: () => Uint8Array,
  onChunk?: (bytes: number) => void,
): Promise<string> {
  const checksum = new Checksum();
  let filled = 0;
  for await (const chunk of blobChunks(blob)) {
    target().set(chunk, filled);
    filled += chunk.length;
    // Summed from the copy, which is aligned and still in the processor's cache.
    checksum.advance(target().subarray(0, filled));
    onChunk?.(chunk.length);
  }
  return checksum.value;
}
