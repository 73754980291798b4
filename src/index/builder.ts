import { Interner, withRoom } from './byte-strings.ts';
import { EntryTable } from './entry-table.ts';
import { IS_EMPTY, IS_FOLDER, IS_HIDDEN } from './format.ts';
import { SEGMENT_LIMITS, UNKNOWN, type SegmentLimits } from './layout.ts';
import { encodeText } from './name-text.ts';
import { TOP, packSegments, type PackedSegment } from './pack.ts';

export { TOP, type PackedSegment };

const HAS_CHILD = 0x10;
const IS_UNLISTED = 0x20;

/** Collects a tree of entries in any order, parents first, and packs it into segments. */
export class IndexBuilder {
  private readonly names = new Interner();
  private readonly entries = new EntryTable();
  private marks = new Uint8Array(1024);
  private size = new Float64Array(0);
  private modified = new Float64Array(0);
  /** How many entries have a size and date, if only unknown ones. */
  private detailed = 0;

  get count(): number {
    return this.entries.count;
  }

  add(parent: number, name: string, isFolder: boolean): number {
    const utf8 = encodeText(name);
    return this.addBytes(parent, utf8, 0, utf8.length, isFolder);
  }

  /**
   * Returns the entry's id, the same one each time. The name holds no slash. An empty one makes a
   * hidden folder, which is how a path keeps its leading slash.
   */
  addBytes(
    parent: number,
    utf8: Uint8Array,
    start: number,
    end: number,
    isFolder: boolean,
  ): number {
    const id = this.entries.intern(parent, this.names.intern(utf8, start, end));
    if (id === this.marks.length) this.marks = withRoom(this.marks, id + 1);
    if (parent !== TOP) this.marks[parent] |= IS_FOLDER | HAS_CHILD;
    if (isFolder) this.marks[id] |= IS_FOLDER;
    if (start === end) this.marks[id] |= IS_FOLDER | IS_HIDDEN;
    return id;
  }

  /** NaN stands for a size or date that is not known. */
  setDetails(id: number, size: number, modified: number): void {
    if (id >= this.detailed) this.growDetails();
    // Adding zero turns -0 into 0: the GPU compares bit patterns.
    this.size[id] = Number.isFinite(size) ? size + 0 : UNKNOWN;
    this.modified[id] = Number.isFinite(modified) ? modified + 0 : UNKNOWN;
  }

  /** Marks a folder whose content is not known, so that it does not count as empty. */
  setUnlisted(id: number, unlisted: boolean): void {
    this.marks[id] = unlisted ? this.marks[id] | IS_UNLISTED : this.marks[id] & ~IS_UNLISTED;
  }

  /** A hidden folder lends its name to the paths below it, and is no result itself. */
  setHidden(id: number, hidden: boolean): void {
    this.marks[id] = hidden ? this.marks[id] | IS_HIDDEN : this.marks[id] & ~IS_HIDDEN;
  }

  build(limits: SegmentLimits = SEGMENT_LIMITS): PackedSegment[] {
    const hasDetails = this.detailed > 0;
    if (hasDetails) this.growDetails();
    const flags = this.marks.slice(0, this.count);
    for (let id = 0; id < flags.length; id++) {
      const isEmpty = (flags[id] & (IS_FOLDER | HAS_CHILD | IS_UNLISTED)) === IS_FOLDER;
      flags[id] = (flags[id] & (IS_FOLDER | IS_HIDDEN)) | (isEmpty ? IS_EMPTY : 0);
    }
    const tree = {
      names: this.names.strings,
      entryName: this.entries.entryName,
      entryParent: this.entries.entryParent,
      flags,
      details: hasDetails ? { size: this.size, modified: this.modified } : undefined,
    };
    return packSegments(tree, limits);
  }

  private growDetails(): void {
    const known = this.detailed;
    this.size = withRoom(this.size, this.count).fill(UNKNOWN, known, this.count);
    this.modified = withRoom(this.modified, this.count).fill(UNKNOWN, known, this.count);
    this.detailed = this.count;
  }
}
