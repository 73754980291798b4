import { Utf8Evidence } from '../../content/text/damage.ts';

/** More than this takes the page longer to lay out than a keystroke may wait. */
const MOST_BYTES = 32 * 2 ** 10;
const MOST_LINES = 500;

export interface TextSample {
  lines: string[];
  /** Whether the file goes on after them. */
  isPart: boolean;
}

function decode(bytes: Uint8Array, isPart: boolean, fallback: string): string | undefined {
  // As a stream, so that a character cut by the sample's end is dropped and is no error.
  const as = (encoding: string, fatal = false): string =>
    new TextDecoder(encoding, { fatal }).decode(bytes, { stream: isPart });
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return as('utf-16le');
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return as('utf-16be');
  if (bytes.includes(0)) return undefined;
  try {
    return as('utf-8', true);
  } catch {
    if (new Utf8Evidence().add(bytes).favoursUtf8) return as('utf-8');
    const text = as(fallback);
    // Nobody chose the default, so where it plainly fails a better guess may stand in.
    return fallback === 'gb18030' && text.includes('\ufffd') ? as('windows-1252') : text;
  }
}

/** The start of a file as text, or undefined if it is not text. */
export async function sampleText(
  file: Blob,
  fallbackEncoding: string,
): Promise<TextSample | undefined> {
  const isCut = file.size > MOST_BYTES;
  const text = decode(
    new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()),
    isCut,
    fallbackEncoding,
  );
  if (text === undefined) return undefined;
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > 1 && lines.at(-1) === '') lines.pop();
  return { lines: lines.slice(0, MOST_LINES), isPart: isCut || lines.length > MOST_LINES };
}
