import { blobChunks } from '../../storage/chunks.ts';
import { SourceError } from '../failure.ts';
import { MOST_EXPANSION } from '../limits.ts';
import { gunzipMembers, gunzipNatively } from './gunzip.ts';

/** Chrome unpacks a whole piece at once, and a bomb's is a thousand times as large. */
const PACKED_PIECE_BYTES = 32 * 1024;
/** Whatever unpacks to less does no harm, however small it was. */
const HARMLESS_BYTES = 16 * 1024 * 1024;

export interface ReadOptions {
  chunkBytes?: number;
  onProgress?(fraction: number): void;
}

/** Reads a list from its start, each time anew. A chunk is valid until the next is asked for. */
export type ListBytes = (options?: ReadOptions) => AsyncIterable<Uint8Array>;

async function* plain(list: Blob, options: ReadOptions): AsyncGenerator<Uint8Array> {
  let read = 0;
  for await (const chunk of blobChunks(list, options.chunkBytes)) {
    read += chunk.length;
    yield chunk;
    options.onProgress?.(read / list.size);
  }
}

function gunzipped(list: Blob, gunzip: typeof gunzipNatively): ListBytes {
  return async function* (options) {
    let packed = 0;
    let unpacked = 0;
    async function* pieces(): AsyncGenerator<Uint8Array> {
      for await (const piece of blobChunks(list, PACKED_PIECE_BYTES)) {
        packed += piece.length;
        yield piece;
      }
    }
    for await (const chunk of gunzip(pieces())) {
      unpacked += chunk.length;
      if (unpacked > HARMLESS_BYTES + packed * MOST_EXPANSION) throw new SourceError('gzip-bomb');
      yield chunk;
      options?.onProgress?.(packed / list.size);
    }
  };
}

async function* allMembers(list: Blob, options: ReadOptions): AsyncGenerator<Uint8Array> {
  let given = 0;
  try {
    for await (const chunk of gunzipped(list, gunzipNatively)(options)) {
      given += chunk.length;
      yield chunk;
    }
  } catch (error) {
    if (!(error instanceof SourceError) || error.problem.cause !== 'bad-gzip') throw error;
    yield* after(gunzipped(list, gunzipMembers), given)(options);
  }
}

/** Gzip is known by its first bytes, whatever the file is called. */
export async function unpacked(list: Blob): Promise<ListBytes> {
  const [first, second] = new Uint8Array(await list.slice(0, 2).arrayBuffer());
  const read = first === 0x1f && second === 0x8b ? allMembers : plain;
  return (options = {}) => read(list, options);
}

export async function headOf(bytes: ListBytes, length: number): Promise<Uint8Array> {
  const head = new Uint8Array(length);
  let filled = 0;
  for await (const chunk of bytes({ chunkBytes: length })) {
    const part = chunk.subarray(0, length - filled);
    head.set(part, filled);
    filled += part.length;
    if (filled === length) break;
  }
  return head.subarray(0, filled);
}

export function after(bytes: ListBytes, skipped: number): ListBytes {
  return async function* (options) {
    let left = skipped;
    for await (const chunk of bytes(options)) {
      if (left < chunk.length) yield chunk.subarray(left);
      left = Math.max(0, left - chunk.length);
    }
  };
}
