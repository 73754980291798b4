// What people and programs put around the paths of a plain list.
import {
  BACKSLASH,
  BYTE_ORDER_MARK,
  CARRIAGE_RETURN,
  DOT,
  QUOTE,
  SLASH,
  SPACE,
  TAB,
  opensWith,
  startsAsWindowsPath,
} from './bytes.ts';

const APOSTROPHE = 0x27;
/** `copy a.txt+b.txt` ends its file with this. */
const END_OF_FILE = 0x1a;
const FIND_COMPLAINT = new TextEncoder().encode('find: ');
/** As a shell writes an apostrophe between apostrophes. */
const ESCAPED_APOSTROPHE = [APOSTROPHE, BACKSLASH, APOSTROPHE, APOSTROPHE];
const OPENERS = [BYTE_ORDER_MARK[0], SPACE, TAB, QUOTE, APOSTROPHE, END_OF_FILE, FIND_COMPLAINT[0]];

/** False for nearly every line, by its first byte alone. */
export function mayBeDressed(firstByte: number): boolean {
  return OPENERS.includes(firstByte);
}

function isRooted(line: Uint8Array, start: number): boolean {
  return (
    line[line[start] === DOT ? start + 1 : start] === SLASH || startsAsWindowsPath(line, start)
  );
}

function unquoted(line: Uint8Array): Uint8Array {
  const [quote] = line;
  let close = line.length - 2;
  while (line[close] === CARRIAGE_RETURN || line[close] === SPACE) close--;
  if (close < 1 || line[close] !== quote) return line;
  const escape = quote === QUOTE ? [QUOTE, QUOTE] : ESCAPED_APOSTROPHE;
  const bare = new Uint8Array(close);
  let length = 0;
  for (let at = 1; at < close; at++) {
    bare[length++] = line[at];
    if (opensWith(line, at, escape)) at += escape.length - 1;
  }
  bare[length] = line[line.length - 1];
  return bare.subarray(0, length + 1);
}

/**
 * The path in `line`, still with its terminator, or undefined if it holds none. Indents and
 * apostrophes go only before a root, since a name may begin with them.
 */
export function undressed(line: Uint8Array): Uint8Array | undefined {
  // Each of several joined files may have had a byte order mark.
  while (opensWith(line, 0, BYTE_ORDER_MARK)) line = line.subarray(BYTE_ORDER_MARK.length);
  if (opensWith(line, 0, FIND_COMPLAINT)) return undefined;
  if (line[0] === END_OF_FILE && line.length === 2) return undefined;
  const indent = line.findIndex((byte) => byte !== SPACE && byte !== TAB);
  const isQuoted = line[indent] === QUOTE || line[indent] === APOSTROPHE;
  if (!isRooted(line, isQuoted ? indent + 1 : indent))
    return line[0] === QUOTE ? unquoted(line) : line;
  return isQuoted ? unquoted(line.subarray(indent)) : line.subarray(indent);
}
