// Of the current results, the files that their sizes alone do not show to be unique.
import type { FileFacts } from '../content/files.ts';
import { factsOf, forEachFile, type FileList } from '../content/index-state.ts';
import { UNKNOWN } from '../index/layout.ts';

/** Within the searcher's loop. Empty files waste nothing, and are left out. */
export async function suspectsIn(lists: FileList[]): Promise<FileFacts[]> {
  const filesBySize = new Map<number, number>();
  await forEachFile(lists, (_list, _entry, size) => {
    filesBySize.set(size, (filesBySize.get(size) ?? 0) + 1);
  });
  // A file of unknown size could be the equal of any other.
  const least = filesBySize.has(UNKNOWN) ? 1 : 2;
  const suspects: FileFacts[] = [];
  await forEachFile(lists, ({ segment }, entry, size) => {
    const isSuspect = size > 0 && (filesBySize.get(size) ?? 0) >= least;
    if (isSuspect) suspects.push(factsOf(segment, entry));
  });
  return suspects;
}
