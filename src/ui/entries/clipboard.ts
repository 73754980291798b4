import type { Remark } from './words.ts';

/** Returns what to tell the user. */
export async function copy(lines: string[], success: Remark): Promise<Remark> {
  try {
    await navigator.clipboard.writeText(lines.join('\n'));
    return success;
  } catch {
    return (words) => words.copyFailed;
  }
}
