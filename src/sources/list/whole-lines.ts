import { SourceError } from '../failure.ts';
import { LONGEST_ROW } from '../limits.ts';

/** No UTF-16 code unit takes more than three bytes. */
const LONGEST_LINE_BYTES = 3 * LONGEST_ROW;

function join(pieces: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}

/** Recuts chunks so that each ends in `terminator`. Only a line across a border is copied. */
export async function* wholeLines(
  chunks: AsyncIterable<Uint8Array>,
  terminator: number,
  refuseEndlessLine = (): SourceError => new SourceError('path-too-long'),
): AsyncGenerator<Uint8Array> {
  let unfinished: Uint8Array[] = [];
  let unfinishedBytes = 0;
  for await (const chunk of chunks) {
    const firstEnd = chunk.indexOf(terminator) + 1;
    if (firstEnd === 0) {
      unfinishedBytes += chunk.length;
      if (unfinishedBytes > LONGEST_LINE_BYTES) throw refuseEndlessLine();
      if (chunk.length > 0) unfinished.push(chunk.slice());
      continue;
    }
    const lastEnd = chunk.lastIndexOf(terminator) + 1;
    yield join([...unfinished, chunk.subarray(0, firstEnd)]);
    if (lastEnd > firstEnd) yield chunk.subarray(firstEnd, lastEnd);
    unfinishedBytes = chunk.length - lastEnd;
    unfinished = unfinishedBytes > 0 ? [chunk.slice(lastEnd)] : [];
  }
  if (unfinished.length > 0) yield join([...unfinished, Uint8Array.of(terminator)]);
}
