import type { Row } from '../../workers/surface.ts';
import type { App } from '../app.ts';
import { notices } from '../shell/notices.svelte.ts';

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

async function fileInFolder(
  row: Row,
  root: FileSystemDirectoryHandle | undefined,
): Promise<File | Obstacle> {
  if (!root || (await root.queryPermission()) !== 'granted') return 'no-permission';
  try {
    return await fileAt(root, row);
  } catch (error) {
    if (isNamed(error, 'NotAllowedError')) return 'no-permission';
    if (!isNamed(error, 'NotFoundError', 'TypeMismatchError')) throw error;
    // With its drive away every file is missing, and none of them is gone.
    return (await isPresent(root)) ? 'gone' : 'unplugged';
  }
}

async function lookFor(
  row: Row,
  { worker, library }: Parts,
  ask: boolean,
): Promise<File | Obstacle> {
  const source = library.source(row.source);
  if (!source) return 'gone';
  if (source.kind === 'list') return 'listed';
  if (source.kind === 'snapshot') return worker.snapshotFile(source.channel, row.path);
  const root = ask ? library.readableFolder(source) : worker.folderHandle(source.id);
  return fileInFolder(row, await root);
}

/**
 * A file found gone leaves the index. `ask` may show the browser's permission prompt, so it must
 * follow a click or a key.
 */
export async function fileOf(
  row: Row,
  parts: Parts,
  permission: 'ask' | 'silent',
): Promise<File | Obstacle> {
  const found = await lookFor(row, parts, permission === 'ask');
  if (found === 'gone') parts.worker.noteGone(row.source, row.path).catch(notices.unexpected);
  return found;
}
