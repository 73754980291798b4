// Turns a tree of entries into segments: numbers names, folders and entries, and fills the columns.
import type { ByteStrings } from './byte-strings.ts';
import { IS_FOLDER, IS_HIDDEN, ROOT_FOLDER } from './format.ts';
import {
  DERIVED_VERSION,
  fitsLimits,
  placeColumns,
  viewColumns,
  type Columns,
  type SegmentLayout,
  type SegmentLimits,
} from './layout.ts';
import { NamePacker, invert } from './pack-names.ts';

/** The parent of top-level entries. */
export const TOP = -1;

export interface PackedSegment {
  layout: SegmentLayout;
  bytes: Uint8Array<ArrayBuffer>;
}

/** As many entries as `flags` is long; a parent precedes its children. */
export interface EntryTree {
  names: ByteStrings;
  entryName: Uint32Array;
  entryParent: Int32Array;
  flags: Uint8Array;
  details: { size: Float64Array; modified: Float64Array } | undefined;
}

/** One segment if the tree fits the limits, or else several that each stand alone. */
export function packSegments(tree: EntryTree, limits: SegmentLimits): PackedSegment[] {
  function pack(from: number, to: number): PackedSegment[] {
    const packed = to - from <= limits.entries ? packRange(tree, from, to, limits) : undefined;
    if (packed) return packed.layout.visibleEntries > 0 ? [packed] : [];
    if (to - from === 1) throw new RangeError('A path is too long to be indexed.');
    const middle = (from + to) >>> 1;
    return [...pack(from, middle), ...pack(middle, to)];
  }
  return pack(0, tree.flags.length);
}

function packRange(
  tree: EntryTree,
  from: number,
  to: number,
  limits: SegmentLimits,
): PackedSegment | undefined {
  const members = withAncestors(tree, from, to);
  const folders = members.filter((id) => tree.flags[id] & IS_FOLDER);
  const { used, nameOf } = namesUsedBy(tree, members);
  const names = new NamePacker(tree.names, used);
  const counts = {
    ...names.measure(folders.map((id) => nameOf[id])),
    entries: members.length,
    folders: folders.length + 1,
    hasDetails: tree.details !== undefined,
  };
  if (!fitsLimits(counts, limits)) return undefined;

  const bytes = new Uint8Array(placeColumns(counts).byteLength);
  const columns = viewColumns(counts, bytes.buffer, 0);
  const nameOrder = names.sort();
  const namePlaces = invert(nameOrder);
  const namePlaceOf = nameOf.map((name) => namePlaces[name]);
  const foldersByName = countingSort(folders, namePlaceOf, new Uint32Array(counts.names + 1));
  const { preorder, folderOf } = numberFolders(tree, foldersByName);
  const parentOf = new Uint32Array(to);
  for (const id of members) parentOf[id] = folderOf[tree.entryParent[id] + 1];

  const byParent = countingSort(members, parentOf, new Uint32Array(counts.folders + 1));
  const entries = countingSort(byParent, namePlaceOf, columns.nameFirstEntry);
  let visibleEntries = 0;
  for (let entry = 0, folderCount = 0; entry < entries.length; entry++) {
    const id = entries[entry];
    const flags = tree.flags[id] | (id < from ? IS_HIDDEN : 0);
    columns.entryName[entry] = namePlaceOf[id];
    columns.entryParent[entry] = parentOf[id];
    columns.entryFlags[entry] = flags;
    if (!(flags & IS_HIDDEN)) visibleEntries++;
    if (flags & IS_FOLDER) {
      columns.folderEntry[folderOf[id + 1]] = entry;
      columns.foldersByEntry[folderCount++] = folderOf[id + 1];
    }
    if (tree.details) {
      columns.size[entry] = tree.details.size[id];
      columns.modified[entry] = tree.details.modified[id];
    }
  }
  writeFolders(columns, (folder) => tree.names.at(tree.entryName[preorder[folder - 1]]).length > 0);
  names.write(
    columns,
    nameOrder,
    preorder.map((id) => nameOf[id]),
  );
  const layout = {
    ...counts,
    byteLength: bytes.length,
    visibleEntries,
    derivedVersion: DERIVED_VERSION,
  };
  return { layout, bytes };
}

function withAncestors({ entryParent }: EntryTree, from: number, to: number): Uint32Array {
  const ancestors = new Set<number>();
  for (let id = from; id < to && from > 0; id++) {
    let above = entryParent[id];
    for (; above !== TOP && above < from && !ancestors.has(above); above = entryParent[above]) {
      ancestors.add(above);
    }
  }
  const members = new Uint32Array(ancestors.size + to - from);
  members.set([...ancestors]);
  for (let id = from; id < to; id++) members[ancestors.size + id - from] = id;
  return members;
}

/** The tree's names that `members` use, and each member's index among them. */
function namesUsedBy(
  tree: EntryTree,
  members: Uint32Array,
): { used: Uint32Array; nameOf: Uint32Array } {
  const indices = new Int32Array(tree.names.count).fill(-1);
  const used = new Uint32Array(tree.names.count);
  const nameOf = new Uint32Array(tree.flags.length);
  let count = 0;
  for (const id of members) {
    const name = tree.entryName[id];
    if (indices[name] < 0) used[(indices[name] = count++)] = name;
    nameOf[id] = indices[name];
  }
  return { used: used.subarray(0, count), nameOf };
}

/** Stable. Leaves in `firsts`, which starts as zeros, where each key's run begins. */
function countingSort(ids: Uint32Array, keyOf: Uint32Array, firsts: Uint32Array): Uint32Array {
  for (let i = 0; i < ids.length; i++) firsts[keyOf[ids[i]]]++;
  for (let key = 1; key < firsts.length; key++) firsts[key] += firsts[key - 1];
  const sorted = new Uint32Array(ids.length);
  for (let i = ids.length - 1; i >= 0; i--) sorted[--firsts[keyOf[ids[i]]]] = ids[i];
  return sorted;
}

/** `folderOf` is indexed by id + 1, so that TOP finds the root. */
function numberFolders(
  { entryParent, flags }: EntryTree,
  foldersByName: Uint32Array,
): { preorder: Uint32Array; folderOf: Uint32Array } {
  const firstChild = new Uint32Array(flags.length + 1);
  const nextSibling = new Uint32Array(flags.length + 1);
  for (const id of foldersByName.toReversed()) {
    nextSibling[id + 1] = firstChild[entryParent[id] + 1];
    firstChild[entryParent[id] + 1] = id + 1;
  }
  const preorder = new Uint32Array(foldersByName.length);
  const folderOf = new Uint32Array(flags.length + 1);
  const pending = [firstChild[0]];
  for (let count = 0; pending.length > 0;) {
    const next = pending.pop() as number;
    if (next === 0) continue;
    preorder[count++] = next - 1;
    folderOf[next] = count;
    pending.push(nextSibling[next], firstChild[next]);
  }
  return { preorder, folderOf };
}

function writeFolders(columns: Columns, hasName: (folder: number) => boolean): void {
  const { folderParent, folderJump, folderLevel, folderDepth } = columns;
  for (let folder = ROOT_FOLDER + 1; folder < folderParent.length; folder++) {
    const parent = columns.entryParent[columns.folderEntry[folder]];
    folderParent[folder] = parent;
    folderLevel[folder] = folderLevel[parent] + 1;
    folderDepth[folder] = folderDepth[parent] + (hasName(folder) ? 1 : 0);
    // Skew-binary jumps: two equal leaps in a row merge into one.
    const jump = folderJump[parent];
    const leap = folderLevel[parent] - folderLevel[jump];
    const nextLeap = folderLevel[jump] - folderLevel[folderJump[jump]];
    folderJump[folder] = leap === nextLeap ? folderJump[jump] : parent;
  }
}
