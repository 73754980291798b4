import { CARRIAGE_RETURN, LINE_FEED, NUL, SLASH } from './bytes.ts';
import type { ListBytes } from './unpack.ts';

export interface Dialect {
  terminator: typeof LINE_FEED | typeof CARRIAGE_RETURN | typeof NUL;
  /** Whether `\` separates in relative paths. After a drive letter or `\\` it always does. */
  windows: boolean;
  /** A header shows that the file is a list, so control characters in names raise no doubt. */
  hasHeader?: boolean;
  /** Most lines end in spaces, which are then no part of their names. */
  isPadded?: boolean;
}

export const WINDOWS_PATH = /^"?([a-z]:[\\/]|\\\\)/i;
export const ROOTED_PATH = /^"?([a-z]:([\\/]|"?$)|[\\/]|(\.\.?|~)([\\/]|$))/i;

function countOf(bytes: Uint8Array, wanted: number): number {
  let count = 0;
  for (let at = 0; (at = bytes.indexOf(wanted, at) + 1) > 0;) count++;
  return count;
}

export function terminatorOf(head: Uint8Array): Dialect['terminator'] {
  const nuls = countOf(head, NUL);
  const lineFeeds = countOf(head, LINE_FEED);
  if (nuls + lineFeeds > 0) return nuls >= lineFeeds ? NUL : LINE_FEED;
  return head.includes(CARRIAGE_RETURN) ? CARRIAGE_RETURN : LINE_FEED;
}

export function isPadded(lines: string[]): boolean {
  const paths = lines.filter((line) => line.trim() !== '');
  return paths.filter((line) => line.endsWith(' ')).length > Math.max(1, paths.length / 2);
}

export async function hasSlash(bytes: ListBytes): Promise<boolean> {
  for await (const chunk of bytes()) if (chunk.includes(SLASH)) return true;
  return false;
}
