// A file as pieces of UTF-8, in bounded memory: unzipped, decoded and cut.
import { gunzip } from '../../sources/gunzip.ts';
import { blobChunks } from '../../storage/chunks.ts';
import type { TextLimits } from '../settings.ts';
import { PieceCutter, type RawPiece } from './cutter.ts';

export interface ReadOptions {
  /** For a file without a BOM. Left out, its bytes are passed on as they are. */
  encoding: string | undefined;
  limits: TextLimits;
  /** Told how many bytes of the file have been read. It may throw, to stop the reading. */
  onProgress(bytes: number): void;
}

/** Up to this size, one call is faster than a stream. */
const CHUNK_BYTES = 2 ** 20;
/** The browser unzips each chunk at once, into up to a thousand times its size. */
const ZIPPED_CHUNK_BYTES = 2 ** 15;

const GZIP_MAGIC = [0x1f, 0x8b];
const BOMS: [encoding: string, bytes: number[]][] = [
  ['utf-8', [0xef, 0xbb, 0xbf]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];
const LONGEST_BOM = 3;
const SAMPLE_BYTES = 2 ** 12;

const encoder = new TextEncoder();

export async function* readPieces(file: File, options: ReadOptions): AsyncGenerator<RawPiece> {
  const isZipped = await isGzip(file);
  const cutter = new PieceCutter(options.limits);
  const transcoder = new Transcoder(options.encoding);
  let rest = new Uint8Array(0);
  if (!isZipped && file.size <= CHUNK_BYTES) {
    rest = new Uint8Array(await file.arrayBuffer());
    options.onProgress(rest.length);
  } else {
    const chunks = isZipped
      ? gunzip(() => chunksOf(file, ZIPPED_CHUNK_BYTES, options))
      : chunksOf(file, CHUNK_BYTES, options);
    for await (const chunk of chunks) yield* cutter.cut(transcoder.toUtf8(chunk, false), false);
  }
  yield* cutter.cut(transcoder.toUtf8(rest, true), true);
}

/** By its start it is UTF-8 without a BOM, and so neither zipped nor binary. */
export async function seemsPlainText(file: File): Promise<boolean> {
  const head = await file.slice(0, SAMPLE_BYTES).arrayBuffer();
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(head, { stream: true });
  return !text.startsWith('\ufeff') && !text.includes('\0') && !text.includes('\ufffd');
}

/** Whole lines of such a file. */
export async function* plainPieces(lines: Blob, limits: TextLimits): AsyncGenerator<RawPiece> {
  const cutter = new PieceCutter(limits);
  let left = lines.size;
  for await (const chunk of blobChunks(lines, CHUNK_BYTES)) {
    yield* cutter.cut(chunk, (left -= chunk.length) === 0);
  }
}

function startsWith(bytes: Uint8Array, prefix: number[]): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}

async function isGzip(file: File): Promise<boolean> {
  if (!/\.gz$/i.test(file.name)) return false;
  return startsWith(new Uint8Array(await file.slice(0, 2).arrayBuffer()), GZIP_MAGIC);
}

async function* chunksOf(
  file: File,
  chunkBytes: number,
  { onProgress }: ReadOptions,
): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of blobChunks(file, chunkBytes)) {
    onProgress((bytes += chunk.length));
    yield chunk;
  }
}

class Transcoder {
  /** The file's first bytes, until there are enough to tell a BOM by. */
  private head: Uint8Array | undefined = new Uint8Array(0);
  private decoder: TextDecoder | undefined;

  constructor(private readonly encoding: string | undefined) {}

  toUtf8(chunk: Uint8Array, isLast: boolean): Uint8Array {
    if (this.head) {
      this.head = this.head.length > 0 ? Uint8Array.from([...this.head, ...chunk]) : chunk;
      if (this.head.length < LONGEST_BOM && !isLast) {
        this.head = this.head.slice();
        return new Uint8Array(0);
      }
      chunk = this.begin(this.head);
    }
    return this.decoder ? encoder.encode(this.decoder.decode(chunk, { stream: !isLast })) : chunk;
  }

  private begin(head: Uint8Array): Uint8Array {
    this.head = undefined;
    const [marked, bom] = BOMS.find(([, bytes]) => startsWith(head, bytes)) ?? [undefined, []];
    const mayPass = !this.encoding && (marked ?? 'utf-8') === 'utf-8';
    if (!mayPass) this.decoder = new TextDecoder(marked ?? this.encoding, { ignoreBOM: true });
    return head.subarray(bom.length);
  }
}
