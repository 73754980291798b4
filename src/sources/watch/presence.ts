// Whether a folder is still there. Chrome reports nothing when a drive is unmounted, and nothing
// from it ever after. Its mount point may stay behind, and must not pass for an emptied folder.
import type { Link } from '../state.ts';
import type { Disk } from './disk.ts';
import { sleep } from './follow-ups.ts';
import type { LiveTree } from './live-tree.ts';
import { nameOf, parentOf } from './paths.ts';

/** A source with fewer is more likely emptied than unmounted, and costs little to index again. */
const LEAST_ENTRIES_SPARED = 100;
const PATROL_GAP_MS = 2000;
const REMOVAL_REMEMBERED_MS = 10_000;

/** Why a folder of so many `entries` cannot be watched for now. */
export async function obstacleTo(
  handle: FileSystemDirectoryHandle,
  entries: number,
): Promise<Link | undefined> {
  try {
    const { done: isEmpty } = await handle.keys().next();
    return isEmpty && entries >= LEAST_ENTRIES_SPARED ? 'emptied' : undefined;
  } catch (error) {
    const isRefused = error instanceof DOMException && error.name === 'NotAllowedError';
    return isRefused ? 'no-permission' : 'unplugged';
  }
}

export class Presence {
  #removalHeardAt = -Infinity;

  constructor(
    private readonly tree: LiveTree,
    private readonly disk: Disk,
  ) {}

  /** Whether a root that lists as empty has really lost its entries. */
  get believesEmptied(): boolean {
    const hasHeard = performance.now() - this.#removalHeardAt < REMOVAL_REMEMBERED_MS;
    return hasHeard || this.tree.countEntries() < LEAST_ENTRIES_SPARED;
  }

  noteRemovalHeard(path: string): void {
    if (parentOf(path) === this.tree.root) this.#removalHeardAt = performance.now();
  }

  /** Looks up one known name again and again, since listing a large root would be costly. */
  async patrol(onMissing: (path: string) => void): Promise<never> {
    const { tree, disk } = this;
    for (let witness: string | undefined; ;) {
      await sleep(PATROL_GAP_MS);
      if (witness === undefined || !tree.at(witness)) {
        const [name] = tree.children(tree.root).keys();
        witness = name && `${tree.root}/${name}`;
      }
      if (!witness) continue;
      const found = await disk.probe(tree.root, [nameOf(witness)]);
      if (!found?.kinds.size) onMissing(witness);
    }
  }
}
