import type { Row } from '../../workers/surface.ts';
import type { App } from '../app.ts';

/** Why an entry's bytes cannot be had. */
export type Obstacle = 'listed' | 'old-snapshot' | 'no-permission' | 'unplugged' | 'gone';

type Parts = Pick<App, 'worker' | 'library'>;

async function fileAt(root: FileSystemDirectoryHandle, row: Row): Promise<File> {
  let folder = root;
  // The first part of the path stands for the root itself.
  for (const name of row.path.split('/').slice(1, -1)) {
    folder = await folder.getDirectoryHandle(name);
  }
  return (await folder.getFileHandle(row.name)).getFile();
}

function isNamed(error: unknown, ...names: string[]): boolean {
  return error instanceof DOMException && names.includes(error.name);
}

async function isPresent(root: FileSystemDirectoryHandle): Promise<boolean> {
  try {
    await root.keys().next();
    return true;
  } catch {
    return false;
  }
}

/** `ask` may show the browser's permission prompt, so it must follow a click or a key. */
export async function fileOf(
  row: Row,
  { worker, library }: Parts,
  permission: 'ask' | 'silent',
): Promise<File | Obstacle> {
  const source = library.source(row.source);
  if (!source) return 'gone';
  if (source.kind === 'list') return 'listed';
  const root = await (permission === 'ask'
    ? library.readableFolder(source)
    : worker.folderHandle(source.id));
  if (!root || (await root.queryPermission()) !== 'granted') return 'no-permission';
  try {
    return await fileAt(root, row);
  } catch (error) {
    if (isNamed(error, 'NotAllowedError')) return 'no-permission';
    if (!isNamed(error, 'NotFoundError', 'TypeMismatchError')) throw error;
    // With its drive away every file is missing, and none of them is gone.
    if (!(await isPresent(root))) return 'unplugged';
    return 'gone';
  }
}
