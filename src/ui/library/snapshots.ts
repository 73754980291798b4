// The snapshots whose folders this page holds. Loaded with the first of them.
import { isSnapshotOpen, snapshotFolder } from '../../sources/snapshot/files.ts';
import { hostChosen, hostDropped, type HostedSnapshot } from '../../sources/snapshot/host.ts';
import type { SourceState } from '../../workers/surface.ts';
import type { IndexWorker } from '../app.ts';
import { notices } from '../shell/notices.svelte.ts';
import { libraryWords } from './words.ts';

export { isSnapshotOpen };

const added = new Set<HostedSnapshot>();

/** Resolves to the snapshot's channel. */
export async function addSnapshot(
  worker: IndexWorker,
  folder: FileSystemDirectoryEntry | File[],
): Promise<string> {
  if (Array.isArray(folder) && folder.length === 0) {
    notices.alert(() => libraryWords().emptyFolder);
    return '';
  }
  const hosted = await (Array.isArray(folder) ? hostChosen(folder) : hostDropped(folder));
  try {
    await worker.addSnapshot(hosted.offer);
  } finally {
    added.add(hosted);
  }
  return hosted.offer.channel;
}

/** Lets go of the folders of snapshots that were refreshed, removed or refused. */
export function closeUnused(sources: SourceState[]): void {
  for (const hosted of added) {
    if (sources.some(({ channel }) => channel === hosted.offer.channel)) continue;
    added.delete(hosted);
    hosted.close();
  }
}

export async function canRescan({ channel }: SourceState): Promise<boolean> {
  if (!channel || !(await isSnapshotOpen(channel))) return false;
  return snapshotFolder(channel).canRescan();
}
