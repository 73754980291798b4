// Reads a large file on several threads. Copying its text into fresh memory and checking it would
// take one thread nearly twice as long as the browser takes to read it.
import type { PreparedPiece } from './piece.ts';
import { isPlainText } from './read.ts';
import { sectionBytes, type Section } from './section.ts';
import type { Block, Text, TextStore } from './store.ts';

export interface SectionReaders {
  /** Zero where there are too few cores to gain by it. */
  readonly lanes: number;
  /** Undefined if that failed, for whatever cause. */
  read(section: Section): Promise<PreparedPiece[] | undefined>;
}

interface Sharing {
  store: TextStore;
  readers: SectionReaders;
  /** Told how many bytes of the file have been read. It may throw, to stop the reading. */
  onProgress(bytes: number): void;
}

interface Filling {
  block: Block;
  to: number;
  pieces: Promise<PreparedPiece[] | undefined>;
}

export function isWorthSharing(file: File, store: TextStore, readers: SectionReaders): boolean {
  return readers.lanes > 0 && file.size > 1.5 * store.limits.blockBytes;
}

/** False if the file has to be read from its start by one thread, which can tell what is wrong. */
export async function readShared(file: File, text: Text, sharing: Sharing): Promise<boolean> {
  const { store, readers, onProgress } = sharing;
  if (!(await isPlainText(file))) return false;
  const { limits } = store;
  const fillings: Filling[] = [];
  try {
    for (let from = 0; from < file.size || fillings.length > 0;) {
      while (from < file.size && fillings.length < readers.lanes) {
        const block = store.lend(text);
        if (!block) return false;
        const to = Math.min(file.size, from + sectionBytes(limits));
        fillings.push({
          block,
          to,
          pieces: readers.read({ file, from, to, address: block.address, limits }),
        });
        from = to;
      }
      const [{ block, to, pieces: reading }] = fillings;
      const pieces = await reading;
      fillings.shift();
      store.takeBack(block, text, pieces ?? []);
      if (!pieces || text.isDropped) return false;
      onProgress(to);
    }
    return true;
  } finally {
    for (const { block, pieces } of fillings) {
      await pieces;
      store.takeBack(block, text, []);
    }
  }
}
