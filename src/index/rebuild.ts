import { IndexBuilder, TOP, type PackedSegment } from './builder.ts';
import { IS_EMPTY, IS_FOLDER, IS_HIDDEN, ROOT_FOLDER } from './format.ts';
import { Segment } from './segment.ts';

export { DERIVED_VERSION } from './layout.ts';

/** Packs the same entries anew. It reads names, parents, flags and details, and nothing derived. */
export function rebuild(segments: PackedSegment[]): PackedSegment[] {
  const builder = new IndexBuilder();
  for (const packed of segments) addSegment(builder, Segment.of(packed));
  return builder.build();
}

/** Those with a visible entry somewhere below. A removed folder must leave no trace. */
function foldersInUse(segment: Segment): Uint8Array {
  const { entryParent, entryFlags, folderParent } = segment.columns;
  const inUse = new Uint8Array(segment.layout.folders);
  for (let entry = 0; entry < entryParent.length; entry++) {
    if (!(entryFlags[entry] & IS_HIDDEN)) inUse[entryParent[entry]] = 1;
  }
  for (let folder = inUse.length - 1; folder > ROOT_FOLDER; folder--) {
    inUse[folderParent[folder]] |= inUse[folder];
  }
  return inUse;
}

function addSegment(builder: IndexBuilder, segment: Segment): void {
  const { entryParent, folderParent, folderEntry } = segment.columns;
  const folderIds = new Int32Array(segment.layout.folders).fill(TOP);
  const isNeeded = foldersInUse(segment);
  for (let folder = ROOT_FOLDER + 1; folder < folderIds.length; folder++) {
    if (!isNeeded[folder]) continue;
    const known = builder.count;
    const name = segment.entryName(folderEntry[folder]);
    folderIds[folder] = builder.add(folderIds[folderParent[folder]], name, true);
    if (builder.count > known) builder.setHidden(folderIds[folder], true);
  }
  for (let entry = 0; entry < segment.layout.entries; entry++) {
    if (segment.has(entry, IS_HIDDEN)) continue;
    const isFolder = segment.has(entry, IS_FOLDER);
    const id = builder.add(folderIds[entryParent[entry]], segment.entryName(entry), isFolder);
    builder.setHidden(id, false);
    builder.setUnlisted(id, isFolder && !segment.has(entry, IS_EMPTY));
    if (segment.layout.hasDetails) {
      builder.setDetails(id, segment.detail('size', entry), segment.detail('modified', entry));
    }
  }
}
