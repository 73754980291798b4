import { blobChunks } from '../../storage/chunks.ts';
import { detectDialect } from './dialect.ts';
import { PathParser, type EntrySink } from './path-parser.ts';
import { wholeLines } from './whole-lines.ts';

export interface ImportOptions {
  signal: AbortSignal;
  onProgress(fraction: number): void;
  chunkBytes?: number;
}

export interface ImportedList {
  roots: string[];
  incomplete: boolean;
}

/** Adds every path of `list` to `sink`, or those read before `signal` was raised. */
export async function importList(
  list: Blob,
  sink: EntrySink,
  { signal, onProgress, chunkBytes }: ImportOptions,
): Promise<ImportedList> {
  const dialect = await detectDialect(list);
  const parser = new PathParser(sink, dialect);
  const chunks = blobChunks(list.slice(dialect.textStart), chunkBytes);
  let parsed = 0;
  for await (const lines of wholeLines(chunks, dialect.terminator)) {
    if (signal.aborted) return { roots: parser.roots, incomplete: true };
    parser.parse(lines);
    parsed += lines.length;
    onProgress(Math.min(1, parsed / list.size));
  }
  parser.finish();
  return { roots: parser.roots, incomplete: false };
}
