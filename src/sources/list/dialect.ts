import { blobChunks } from '../../storage/chunks.ts';
import { SourceError } from '../failure.ts';
import { LINE_FEED, NUL, SLASH, SPACE, startsAsWindowsPath } from './bytes.ts';

export interface Dialect {
  /** The length of the byte order mark. */
  textStart: number;
  terminator: typeof LINE_FEED | typeof NUL;
  /** Whether `\` separates in relative paths. After a drive letter or `\\` it always does. */
  windows: boolean;
}

const SAMPLE_BYTES = 64 * 1024;

function startsWith(bytes: Uint8Array, prefix: number[]): boolean {
  return prefix.every((byte, at) => bytes[at] === byte);
}

function countOf(bytes: Uint8Array, wanted: number): number {
  return bytes.reduce((count, byte) => count + Number(byte === wanted), 0);
}

/** Without a byte order mark, UTF-16 shows as a zero in one half of most code units. */
function isUtf16(head: Uint8Array): boolean {
  if (startsWith(head, [0xff, 0xfe]) || startsWith(head, [0xfe, 0xff])) return true;
  const zeros = [0, 0];
  head.forEach((byte, at) => (zeros[at % 2] += Number(byte === NUL)));
  const units = head.length / 2;
  return units >= 8 && Math.max(...zeros) > 0.6 * units && Math.min(...zeros) < 0.05 * units;
}

async function findTerminator(text: Blob): Promise<Dialect['terminator']> {
  for await (const sample of blobChunks(text, SAMPLE_BYTES)) {
    const nuls = countOf(sample, NUL);
    const lineFeeds = countOf(sample, LINE_FEED);
    if (nuls + lineFeeds > 0) return nuls >= lineFeeds ? NUL : LINE_FEED;
  }
  return LINE_FEED;
}

async function hasSlash(text: Blob): Promise<boolean> {
  for await (const chunk of blobChunks(text)) if (chunk.includes(SLASH)) return true;
  return false;
}

export async function detectDialect(list: Blob): Promise<Dialect> {
  const head = new Uint8Array(await list.slice(0, SAMPLE_BYTES).arrayBuffer());
  if (isUtf16(head)) throw new SourceError('unknown-encoding', '1');
  const textStart = startsWith(head, [0xef, 0xbb, 0xbf]) ? 3 : 0;
  const text = list.slice(textStart);
  const firstPath = head.findIndex((byte, at) => at >= textStart && byte > SPACE);
  const windows =
    startsAsWindowsPath(head, firstPath) || !(head.includes(SLASH) || (await hasSlash(text)));
  return { textStart, terminator: await findTerminator(text), windows };
}
