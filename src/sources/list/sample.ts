// The opening of a list, from which its form is told.
import { SourceError } from '../failure.ts';
import { LONGEST_ROW } from '../limits.ts';
import { hasControlByte, isUtf8 } from './bytes.ts';
import { terminatorOf, type Dialect } from './dialect.ts';
import { refuseKnownFormats } from './look-alikes.ts';
import { headOf, type ListBytes } from './unpack.ts';

/** A longest path fits, at three bytes a character. */
const HEAD_BYTES = LONGEST_ROW;
const MOST_LINES = 200;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export interface Sample {
  head: Uint8Array;
  terminator: Dialect['terminator'];
  /** The first whole lines, without their ends. */
  lines: string[];
  isUtf8: boolean;
  startOfLine(line: number): number;
}

export async function sampleOf(bytes: ListBytes): Promise<Sample> {
  const head = await headOf(bytes, HEAD_BYTES);
  refuseKnownFormats(decoder.decode(head.subarray(0, 200)));
  const terminator = terminatorOf(head);
  const starts = [0];
  const lines: string[] = [];
  for (let start = 0; start < head.length && lines.length < MOST_LINES; starts.push(start)) {
    let end = head.indexOf(terminator, start);
    if (end < 0 && head.length === HEAD_BYTES) {
      if (start > 0) break;
      const isBinary = hasControlByte(head, 0, head.length);
      throw new SourceError(isBinary ? 'not-a-list' : 'path-too-long', '1');
    }
    if (end < 0) end = head.length;
    lines.push(decoder.decode(head.subarray(start, end)).replace(/\r\r?$/, ''));
    start = end + 1;
  }
  return {
    head,
    terminator,
    lines,
    isUtf8: isUtf8(head, 0, Math.min(head.length, starts[lines.length])),
    startOfLine: (line) => starts[line],
  };
}
