// Reads a large file on several threads. Copying its text into fresh memory and checking it would
// take one thread nearly twice as long as the browser takes to read it.
import { isPlainText, plainPieces } from './read.ts';
import { sectionBytes, type Section, type SectionText } from './section.ts';
import type { Block, Text, TextStore } from './store.ts';

export interface SectionReaders {
  /** Zero where there are too few cores to gain by it. */
  readonly lanes: number;
  /** Undefined if that failed, for whatever cause. */
  read(section: Section): Promise<SectionText | undefined>;
}

interface Sharing {
  store: TextStore;
  readers: SectionReaders;
  /** Told how many bytes of the file have been read. It may throw, to stop the reading. */
  onProgress(bytes: number): void;
}

interface Filling {
  block: Block;
  reading: Promise<SectionText | undefined>;
}

export async function isWorthSharing(file: File, { store, readers }: Sharing): Promise<boolean> {
  return readers.lanes > 0 && file.size > 1.5 * store.limits.blockBytes && isPlainText(file);
}

/** The calling thread reads what the others could not, and so meets any fault itself. */
export async function readShared(file: File, text: Text, sharing: Sharing): Promise<void> {
  const { store, readers, onProgress } = sharing;
  const { limits } = store;
  const fillings: Filling[] = [];
  let [handedOut, appended] = [0, 0];

  const handOut = (): void => {
    while (handedOut < file.size && fillings.length < readers.lanes) {
      const block = store.lend(text);
      if (!block) return;
      const from = handedOut;
      handedOut = Math.min(file.size, from + sectionBytes(limits));
      const section = { file, from, to: handedOut, address: block.address, limits };
      fillings.push({ block, reading: readers.read(section) });
    }
  };
  const readAloneUntil = async (end: number): Promise<void> => {
    let at = appended;
    for await (const raw of plainPieces(file.slice(at, end), limits)) {
      onProgress(Math.min(end, (at += raw.bytes.length)));
      store.append(text, raw);
    }
  };

  try {
    for (handOut(); fillings.length > 0 && !text.isDropped; handOut()) {
      const { block, reading } = fillings[0];
      const section = await reading;
      if (section) await readAloneUntil(section.start);
      fillings.shift();
      store.takeBack(block, text, section?.pieces ?? []);
      onProgress((appended = section?.end ?? appended));
    }
    await readAloneUntil(file.size);
  } finally {
    for (const { block, reading } of fillings) {
      await reading;
      store.takeBack(block, text, []);
    }
  }
}
