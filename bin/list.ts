// `xun list`: a folder's entries with their sizes and dates, as a file to drop on the app.
import { opendirSync, statSync, type Stats } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { constants, createGzip } from 'node:zlib';
import { EFU_HEADER, efuRow } from './efu.ts';
import { Failure, quoted, reasonOf } from './failure.ts';
import { bytesOf, walk, type OnUnreadable } from './walk.ts';
import { writeWholeFile } from './whole-file.ts';

const CHUNK_BYTES = 1 << 16;

/** Returns the number of entries written. */
export async function writeList(
  folder: string,
  output: string,
  onUnreadable: OnUnreadable,
): Promise<number> {
  const root = { path: bytesOf(resolve(folder)), stats: readableFolderStats(folder) };
  let entries = 0;

  async function* chunks(draftName: string): AsyncGenerator<Buffer> {
    let text = EFU_HEADER;
    const hasName = dirname(root.path) !== root.path;
    if (hasName) {
      text += efuRow(root);
      entries++;
    }
    for (const entry of walk(root.path, onUnreadable)) {
      if (entry.path.endsWith(draftName)) continue;
      text += efuRow(entry);
      entries++;
      if (text.length < CHUNK_BYTES) continue;
      yield Buffer.from(text, 'latin1');
      text = '';
      // Lets the gzip thread take its next chunk, and a signal arrive.
      await setImmediate();
    }
    yield Buffer.from(text, 'latin1');
  }

  await writeWholeFile(output, (draftName) =>
    /\.gz$/i.test(output) ? gzipped(chunks(draftName)) : chunks(draftName),
  );
  return entries;
}

function gzipped(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES });
  return Readable.from(chunks)
    .on('error', (error) => gzip.destroy(error))
    .pipe(gzip);
}

function readableFolderStats(folder: string): Stats {
  try {
    opendirSync(folder).closeSync();
    return statSync(folder);
  } catch (error) {
    throw new Failure(`cannot list ${quoted(folder)}: ${reasonOf(error)}.`);
  }
}
