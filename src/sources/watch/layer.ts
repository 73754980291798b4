import type { PackedSegment } from '../../index/builder.ts';
import { IS_EMPTY, IS_FOLDER, IS_HIDDEN } from '../../index/format.ts';
import { entriesAt, foldersAt } from '../../index/lookup.ts';
import { Segment } from '../../index/segment.ts';
import { toStored, type StoredSegment } from '../../storage/stored-source.ts';
import { ChildIndex } from './child-index.ts';

/** All that the index holds about an entry, besides its path. */
export interface Facts {
  isFolder: boolean;
  isEmpty: boolean;
  size: number;
  modified: number;
}

/** A segment as the searcher should now have it. It comes whole the first time only. */
export interface LayerState {
  id: string;
  hidden: Uint32Array;
  fresh: { stored: StoredSegment; packed: PackedSegment } | undefined;
}

/** A copy of one segment, in which entries can be found and buried. */
export class Layer {
  readonly segment: Segment;
  readonly #id: string;
  readonly #hidden: number[];
  #unsent: StoredSegment | undefined;
  #childIndex: ChildIndex | undefined;

  /** Without `stored` the segment is new. */
  constructor(
    readonly packed: PackedSegment,
    stored?: StoredSegment,
  ) {
    this.#unsent = stored ? undefined : (stored = toStored(packed));
    this.segment = Segment.of(packed);
    this.#id = stored.id;
    this.#hidden = Array.from(stored.hidden ?? []);
  }

  get tombstones(): number {
    return this.#hidden.length;
  }

  at(path: string): Facts | undefined {
    const [entry] = entriesAt(this.segment, path, 'exact');
    return entry === undefined ? undefined : this.#facts(entry);
  }

  /** Buried children count too. */
  childCount(folder: string): number {
    const [id] = foldersAt(this.segment, folder, 'exact');
    return id === undefined ? 0 : this.#index().children(id).length;
  }

  *children(folder: string): Generator<[string, Facts]> {
    const { segment } = this;
    for (const id of foldersAt(segment, folder, 'exact')) {
      for (const entry of this.#index().children(id)) {
        if (!segment.has(entry, IS_HIDDEN)) yield [segment.entryName(entry), this.#facts(entry)];
      }
    }
  }

  bury(path: string): void {
    for (const entry of entriesAt(this.segment, path, 'exact')) this.#bury(entry);
  }

  buryBelow(folder: string): void {
    for (const id of foldersAt(this.segment, folder, 'exact')) {
      for (const entry of this.#index().descendants(id)) this.#bury(entry);
    }
  }

  countFolders(): number {
    const { folderEntry } = this.segment.columns;
    return folderEntry.subarray(1).filter((entry) => !this.segment.has(entry, IS_HIDDEN)).length;
  }

  /** To be called once before anything is buried in a new segment, whose bytes then change. */
  takeState(): LayerState {
    const { layout, bytes } = this.packed;
    const fresh = this.#unsent && {
      stored: this.#unsent,
      packed: { layout, bytes: bytes.slice() },
    };
    this.#unsent = undefined;
    return { id: this.#id, hidden: Uint32Array.from(this.#hidden), fresh };
  }

  #index(): ChildIndex {
    return (this.#childIndex ??= new ChildIndex(this.segment));
  }

  #bury(entry: number): void {
    if (this.segment.has(entry, IS_HIDDEN)) return;
    this.segment.hide(entry);
    this.#hidden.push(entry);
  }

  #facts(entry: number): Facts {
    const { segment } = this;
    return {
      isFolder: segment.has(entry, IS_FOLDER),
      isEmpty: segment.has(entry, IS_EMPTY),
      size: segment.detail('size', entry),
      modified: segment.detail('modified', entry),
    };
  }
}
