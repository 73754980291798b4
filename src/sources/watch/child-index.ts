import type { Segment } from '../../index/segment.ts';

/** A segment's entries grouped by folder. Folders are in preorder, so a subtree is one run. */
export class ChildIndex {
  readonly #levels: Uint32Array;
  readonly #firsts: Uint32Array;
  readonly #entries: Uint32Array;

  constructor({ columns: { entryParent, folderLevel } }: Segment) {
    const firsts = new Uint32Array(folderLevel.length + 1);
    const entries = new Uint32Array(entryParent.length);
    for (let entry = 0; entry < entries.length; entry++) firsts[entryParent[entry]]++;
    for (let folder = 1; folder < firsts.length; folder++) firsts[folder] += firsts[folder - 1];
    for (let entry = entries.length - 1; entry >= 0; entry--) {
      entries[--firsts[entryParent[entry]]] = entry;
    }
    this.#levels = folderLevel;
    this.#firsts = firsts;
    this.#entries = entries;
  }

  children(folder: number): Uint32Array {
    return this.#entries.subarray(this.#firsts[folder], this.#firsts[folder + 1]);
  }

  descendants(folder: number): Uint32Array {
    const levels = this.#levels;
    let end = folder + 1;
    while (end < levels.length && levels[end] > levels[folder]) end++;
    return this.#entries.subarray(this.#firsts[folder], this.#firsts[end]);
  }
}
