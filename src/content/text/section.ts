// A block's worth of a large file, which a thread reads on its own. It takes only plain UTF-8 with
// a line feed near each border, and throws on anything else.
import { blobChunks } from '../../storage/chunks.ts';
import { LF } from '../scan/format.ts';
import type { TextKernels } from '../scan/kernels.ts';
import type { TextLimits } from '../settings.ts';
import { PieceCutter } from './cutter.ts';
import { paddedLength, preparePiece, TextRefusal, type PreparedPiece } from './piece.ts';

/** The lines that begin from `from` to before `to`, and the block that is to hold them. */
export interface Section {
  file: Blob;
  from: number;
  to: number;
  address: number;
  limits: TextLimits;
}

const CHUNK_BYTES = 2 ** 20;

/** How far a section's last line may run past its border. */
function reachOf({ pieceBytes }: TextLimits): number {
  return Math.floor(pieceBytes / 4);
}

/** Leaves room in the block for that line, and for the padding of several times as many pieces. */
export function sectionBytes(limits: TextLimits): number {
  const { blockBytes, pieceBytes } = limits;
  const padding = paddedLength(0) * Math.ceil(blockBytes / pieceBytes);
  return blockBytes - reachOf(limits) - Math.max(2 * padding, blockBytes / 256);
}

export async function readSection(
  kernels: TextKernels,
  { file, from, to, address, limits }: Section,
): Promise<PreparedPiece[]> {
  const [start, end] = await Promise.all([from, to].map((at) => lineFrom(file, at, limits)));
  const cutter = new PieceCutter(limits);
  const pieces: PreparedPiece[] = [];
  let [left, used] = [end - start, 0];
  for await (const chunk of blobChunks(file.slice(start, end), CHUNK_BYTES)) {
    for (const raw of cutter.cut(chunk, (left -= chunk.length) === 0)) {
      if (used + paddedLength(raw.bytes.length) > limits.blockBytes)
        throw new TextRefusal('no-room');
      const piece = preparePiece(kernels, address + used, raw);
      used += paddedLength(piece.length);
      pieces.push(piece);
    }
  }
  return pieces;
}

/** Where the first line begins that does so at `at` or later. */
async function lineFrom(file: Blob, at: number, limits: TextLimits): Promise<number> {
  if (at === 0 || at >= file.size) return Math.min(at, file.size);
  const end = at - 1 + reachOf(limits);
  const feed = new Uint8Array(await file.slice(at - 1, end).arrayBuffer()).indexOf(LF);
  if (feed < 0 && end < file.size) throw new TextRefusal('no-room');
  return feed < 0 ? file.size : at + feed;
}
