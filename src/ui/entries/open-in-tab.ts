import type { Row } from '../../workers/surface.ts';
import type { Messages } from '../language/en.ts';
import type { Library } from '../library/library.svelte.ts';
import { viewableCopy, viewableType } from './viewable.ts';

export type Obstacle = keyof Messages['actions']['notOpened'];

async function fileAt(root: FileSystemDirectoryHandle, row: Row): Promise<File> {
  let folder = root;
  // The first part of the path is the root's own name.
  for (const name of row.path.split('/').slice(1, -1)) {
    folder = await folder.getDirectoryHandle(name);
  }
  return (await folder.getFileHandle(row.name)).getFile();
}

function isMissing(error: unknown): boolean {
  return (
    error instanceof DOMException && ['NotFoundError', 'TypeMismatchError'].includes(error.name)
  );
}

/** Shows the file in a new tab, or returns what stood in the way. */
export async function openInTab(row: Row, library: Library): Promise<Obstacle | undefined> {
  const source = library.source(row.source);
  if (source?.kind !== 'folder') return 'listed';
  const type = viewableType(row.name);
  if (!type) return 'not-viewable';
  const root = await library.readableFolder(source);
  if (!root) return 'no-permission';
  try {
    const copy = await viewableCopy(await fileAt(root, row), type);
    if (!copy) return 'not-viewable';
    // Never revoked: a video reads from it for as long as it plays, and it holds no bytes itself.
    const tab = open(URL.createObjectURL(copy));
    if (!tab) return 'blocked';
    tab.opener = null;
    return undefined;
  } catch (error) {
    if (isMissing(error)) return 'gone';
    throw error;
  }
}
