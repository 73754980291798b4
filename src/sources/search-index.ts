// How segments reach the searcher's memory: in pieces, with queries answered between them.
import type { PackedSegment } from '../index/builder.ts';
import type { SegmentLayout } from '../index/layout.ts';
import type { RankingPreferences } from '../index/ranking.ts';
import type { Segment } from '../index/segment.ts';
import { blobChunks, bufferChunks } from '../storage/chunks.ts';
import type { StoredSegment } from '../storage/stored-source.ts';
import { SourceError } from './failure.ts';

/** All that the library needs of the searcher. */
export interface SearchIndex {
  allocate(layout: SegmentLayout): Segment;
  discard(segment: Segment): void;
  setSource(key: string, segments: Segment[]): Promise<void>;
  removeSource(key: string): Promise<void>;
  setRanking(preferences: RankingPreferences): Promise<void>;
}

function chunksOf(segment: PackedSegment | StoredSegment): AsyncIterable<Uint8Array> {
  if ('bytes' in segment) return bufferChunks(segment.bytes);
  if (segment.blob.size !== segment.layout.byteLength) {
    throw new SourceError('damaged', `${segment.blob.size} of ${segment.layout.byteLength} bytes`);
  }
  return blobChunks(segment.blob);
}

/** Replaces the entries under `key`. If that fails, the old ones stay. */
export async function install(
  index: SearchIndex,
  key: string,
  segments: (PackedSegment | StoredSegment)[],
  onProgress?: (fraction: number) => void,
): Promise<void> {
  const total = segments.reduce((sum, { layout }) => sum + layout.byteLength, 0);
  const copies: Segment[] = [];
  let copied = 0;
  try {
    for (const segment of segments) {
      const copy = index.allocate(segment.layout);
      copies.push(copy);
      const start = copied;
      for await (const chunk of chunksOf(segment)) {
        copy.write(copied - start, chunk);
        copied += chunk.length;
        onProgress?.(copied / total);
      }
    }
  } catch (error) {
    for (const copy of copies) index.discard(copy);
    throw error instanceof DOMException ? new SourceError('damaged', error.message) : error;
  }
  await index.setSource(key, copies);
}
