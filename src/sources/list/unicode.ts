// Everything after this file reads UTF-8.
import { SourceError } from '../failure.ts';
import { BYTE_ORDER_MARK, LINE_FEED, NUL, opensWith } from './bytes.ts';
import { after, headOf, type ListBytes } from './unpack.ts';

const SAMPLE_BYTES = 16 * 1024;

/** The upper half of code page 850, in which `dir` writes in Western Europe. No browser has it. */
const CODE_PAGE_850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

export interface Decoder {
  decode(bytes?: Uint8Array, options?: TextDecodeOptions): string;
}

export function decoderFor(encoding: string): Decoder {
  if (encoding !== 'ibm850') return new TextDecoder(encoding);
  const characterOf = (byte: number): string =>
    byte < 0x80 ? String.fromCharCode(byte) : CODE_PAGE_850[byte - 0x80];
  return { decode: (bytes) => Array.from(bytes ?? [], characterOf).join('') };
}

export function transcoded(bytes: ListBytes, encoding: string): ListBytes {
  const encoder = new TextEncoder();
  return async function* (options) {
    const decoder = decoderFor(encoding);
    for await (const chunk of bytes(options)) {
      yield encoder.encode(decoder.decode(chunk, { stream: true }));
    }
    yield encoder.encode(decoder.decode());
  };
}

/** Without a byte order mark, UTF-16 shows as a zero in the same half of many code units. */
function hasZerosIn(half: 0 | 1, head: Uint8Array): boolean {
  const zeros = [0, 0];
  let lineEnds = 0;
  head.forEach((byte, at) => {
    if (byte !== NUL) return;
    zeros[at % 2]++;
    if (at % 2 === half && head[at ^ 1] === LINE_FEED) lineEnds++;
  });
  const units = head.length / 2;
  // Short paths from `find -print0` have many zeros too, but no line ends.
  const least = lineEnds > 0 ? 0.15 : 0.6;
  return units >= 4 && zeros[half] > least * units && zeros[1 - half] < zeros[half] / 8;
}

/** Drops a byte order mark, and turns UTF-16 into UTF-8. Anything else passes as it is. */
export async function asUtf8(bytes: ListBytes): Promise<ListBytes> {
  const head = await headOf(bytes, SAMPLE_BYTES);
  const startsWith = (...prefix: number[]): boolean => opensWith(head, 0, prefix);
  if (startsWith(...BYTE_ORDER_MARK)) return after(bytes, BYTE_ORDER_MARK.length);
  if (startsWith(0xff, 0xfe, 0, 0) || startsWith(0, 0, 0xfe, 0xff)) {
    throw new SourceError('unknown-encoding', 'UTF-32');
  }
  if (startsWith(0xff, 0xfe) || hasZerosIn(1, head)) return transcoded(bytes, 'utf-16le');
  if (startsWith(0xfe, 0xff) || hasZerosIn(0, head)) return transcoded(bytes, 'utf-16be');
  return bytes;
}
