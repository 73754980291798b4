import type { PackedSegment } from '../index/builder.ts';
import type { SegmentLayout } from '../index/layout.ts';

/** Raised whenever an older Xun could no longer read what is stored. */
export const FORMAT_VERSION = 1;

export interface StoredSegment {
  layout: SegmentLayout;
  blob: Blob;
}

/** What one crawl or import found. */
export interface StoredContent {
  segments: StoredSegment[];
  /** When the last complete crawl or import ended. */
  indexedAt: number | undefined;
  incomplete: boolean;
  unreadable: { paths: string[]; count: number };
  /** A list's first few top-level names, by which a newer copy of it is recognised. */
  roots: string[];
  /** The exclusions that the segments were made under, oldest first. */
  excluded?: string[];
  /** Where the page that took a snapshot hands out its files. */
  channel?: string;
}

export interface SourceIdentity {
  id: string;
  kind: 'folder' | 'snapshot' | 'list';
  name: string;
  label?: string;
  /** Rules in gitignore syntax. */
  exclusions?: string;
  addedAt: number;
  handle: FileSystemDirectoryHandle | undefined;
}

export interface StoredSource {
  identity: SourceIdentity;
  content: StoredContent;
}

export function toStored({ layout, bytes }: PackedSegment): StoredSegment {
  return { layout, blob: new Blob([bytes]) };
}

export async function toPacked({ layout, blob }: StoredSegment): Promise<PackedSegment> {
  return { layout, bytes: new Uint8Array(await blob.arrayBuffer()) };
}
