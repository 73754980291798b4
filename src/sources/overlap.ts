// When what is added is, wholly or in part, what a source holds already.
import type { SourceIdentity, StoredContent } from '../storage/stored-source.ts';
import { excluder } from './exclusions.ts';

type Folder = Pick<SourceIdentity, 'handle' | 'exclusions'>;

/** Chrome refuses to open by name exactly what it leaves out of listings. */
async function isHidden(root: FileSystemDirectoryHandle, names: string[]): Promise<boolean> {
  try {
    for (const name of names) root = await root.getDirectoryHandle(name);
    return false;
  } catch (error) {
    return error instanceof TypeError;
  }
}

/** Whether a crawl of `outer` finds `inner` somewhere below it. */
export async function covers(outer: Folder, inner: Folder): Promise<boolean> {
  if (!outer.handle || !inner.handle) return false;
  const names = await outer.handle.resolve(inner.handle).catch(() => null);
  if (!names?.length) return false;
  const excludes = await excluder(outer.exclusions);
  return !excludes?.(names.join('/'), true) && !(await isHidden(outer.handle, names));
}

type ListShape = Pick<StoredContent, 'roots' | 'trunk' | 'incomplete'>;

/** Whether `list` is of the folder that `earlier` was of, or of one that holds that. */
export function refreshesList(list: ListShape, earlier: ListShape): boolean {
  const { roots, trunk = [], incomplete } = list;
  const { trunk: earlierTrunk = trunk } = earlier;
  // The first part of a list may all lie in one of its folders.
  const compared = incomplete ? trunk.slice(0, earlierTrunk.length) : trunk;
  const holdsEarlier = compared.every((name, depth) => earlierTrunk[depth] === name);
  return holdsEarlier && earlier.roots.some((root) => roots.includes(root));
}

/** A snapshot has no identity, so two of one name are one folder if they mostly agree inside. */
export function looksLikeSameFolder(roots: string[], earlierRoots: string[]): boolean {
  const fewer = Math.min(roots.length, earlierRoots.length);
  return roots.filter((name) => earlierRoots.includes(name)).length >= fewer / 2;
}
