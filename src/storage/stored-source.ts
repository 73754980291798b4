import type { PackedSegment } from '../index/builder.ts';
import type { SegmentLayout } from '../index/layout.ts';
import { Segment } from '../index/segment.ts';
import { runAtOnce, type Steps } from '../runtime/steps.ts';
import type { SourceKind, VolumeAddress } from '../volumes/address.ts';
import { Checksum } from './checksum.ts';
import { assertIntact, partsOf, storeInParts } from './parts.ts';

/** Raised whenever an older Xun could no longer read what is stored. */
export const FORMAT_VERSION = 2;

export interface StoredSegment {
  id: string;
  layout: SegmentLayout;
  blob: Blob;
  /** Of each part. */
  checksum: string;
  /** Tombstones: the entries that have gone since it was packed, in the order of their going. */
  hidden?: Uint32Array;
}

/** Folders that could not be read. `paths` are the first few, spelled as the index spells them. */
export interface Unreadable {
  paths: string[];
  count: number;
}

/** An exclusion that matched nothing when it was set. */
export interface IdleRule {
  rule: string;
  /** Another spelling, which did match. */
  mended?: string;
}

/** What a list's import left out or had to choose. */
export interface ListNotes {
  /** The one that it was read in, unless that is UTF-8. */
  encoding?: string;
  /** The headings of the columns that were not used; a number stands for one that has none. */
  columns?: string[];
  /** The cells and lines that could not be used: how many, and the first few. */
  cells?: { count: number; first: { line: number; text: string }[] };
}

/** What one crawl or import found, and what has changed since. */
export interface StoredContent {
  segments: StoredSegment[];
  /** When the last complete crawl or import ended. */
  indexedAt: number | undefined;
  incomplete: boolean;
  unreadable: Unreadable;
  /** The first few top-level names, by which it is recognised even if its entries are lost. */
  roots: string[];
  /** The folders down to the one that a list is of, for the same purpose. */
  trunk?: string[];
  /** The exclusions that the segments were made under, oldest first. */
  excluded?: string[];
  idleRules?: IdleRule[];
  /** The entries hold every change up to this point of the `xun` program's record. */
  cursor?: string;
  notes?: ListNotes;
}

export interface SourceIdentity {
  id: string;
  kind: SourceKind;
  name: string;
  label?: string;
  /** Rules in gitignore syntax. */
  exclusions?: string;
  addedAt: number;
  /** A list has none, nor has a folder whose handle is lost. */
  volume: VolumeAddress | undefined;
}

export interface StoredSource {
  identity: SourceIdentity;
  content: StoredContent;
  /** Of its `sources` and `changes` records, as they were read. */
  stamps?: (string | undefined)[];
  /** What changed since the last crawl or compaction could not be read. */
  lostChanges?: boolean;
  /** Its record could not be used, and this only stands in for it. `detail` is the browser's words. */
  damage?: { detail: string };
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function* storing({ layout, bytes }: PackedSegment): Steps<StoredSegment> {
  return { id: randomId(), layout, ...(yield* storeInParts(bytes)) };
}

export function toStored(segment: PackedSegment): StoredSegment {
  return runAtOnce(storing(segment));
}

/** As it was packed, without its tombstones. */
export async function readPacked(stored: StoredSegment): Promise<PackedSegment> {
  const bytes = new Uint8Array(await stored.blob.arrayBuffer());
  for (const part of partsOf(stored.layout.byteLength, stored.checksum)) {
    assertIntact(part, new Checksum().advance(bytes.subarray(part.from, part.to)).value);
  }
  return { layout: stored.layout, bytes };
}

/** With its tombstones applied. */
export async function toPacked(stored: StoredSegment): Promise<PackedSegment> {
  return withTombstones(stored, (await readPacked(stored)).bytes);
}

/** Changes `bytes`, which come from `readPacked`. */
export function withTombstones(
  stored: StoredSegment,
  bytes: PackedSegment['bytes'],
): PackedSegment {
  const segment = Segment.of({ layout: stored.layout, bytes });
  for (const entry of stored.hidden ?? []) segment.hide(entry);
  return { layout: { ...stored.layout, visibleEntries: segment.visibleEntries }, bytes };
}
