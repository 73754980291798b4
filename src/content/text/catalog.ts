// What is known of each file that a query has needed, by its path and by its entry in the index.
import type { Line, SkipReason } from '../../engine/content-answer.ts';
import { sameStamp, type FileFacts, type FilePlace, type Stamp } from '../files.ts';
import type { CandidatePart } from '../protocol.ts';
import type { ContentQuery } from '../query.ts';
import type { Text, TextStore } from './store.ts';

/** One query's answer for a file that there was no room to keep. */
export interface Verdict {
  query: ContentQuery;
  /** For each pattern. */
  counts: number[];
  first: Line | undefined;
  hasLongLine: boolean;
}

export class KnownFile implements FilePlace {
  /** Rises when all that was learnt is forgotten, which ends a reading in progress. */
  revision = 0;
  text: Text | undefined;
  verdict: Verdict | undefined;
  skip: SkipReason | undefined;
  /** Its text is known to take at least so much, which may be far more than its size. */
  leastBytes = 0;
  /** Set if it is not valid UTF-8. */
  encoding: string | undefined;
  /** As it was on disk when it was read. */
  stamp: Stamp | undefined;
  /** The catalog's `doubts` when it was last seen on disk. */
  seenAt = 0;
  reading: Promise<void> | undefined;
  bytesRead = 0;
  /** Its place among the current candidates, if it is one. */
  position = -1;

  constructor(
    readonly source: string,
    readonly path: string,
    public indexed: Stamp,
  ) {}

  get heldText(): Text | undefined {
    return this.text?.isDropped ? undefined : this.text;
  }
}

export type EntryTable = (KnownFile | undefined)[];

export class Catalog {
  doubts = 0;
  private forgotten = 0;
  private readonly sources = new Map<string, Map<string, KnownFile>>();
  private readonly tables = new Map<number, EntryTable>();

  constructor(private readonly store: TextStore) {}

  /** Changes whenever something that was known no longer is. */
  get version(): number {
    return this.forgotten + this.store.drops;
  }

  tableOf({ segment, entryCount }: CandidatePart): EntryTable {
    let table = this.tables.get(segment);
    if (!table) this.tables.set(segment, (table = new Array(entryCount)));
    return table;
  }

  find({ source, path }: FilePlace): KnownFile | undefined {
    return this.sources.get(source)?.get(path);
  }

  /** What was read stays good if the index has not changed its mind, or now agrees with it. */
  adopt({ source, path, size, modified }: FileFacts): KnownFile {
    const indexed = { size, modified };
    let files = this.sources.get(source);
    if (!files) this.sources.set(source, (files = new Map()));
    let file = files.get(path);
    if (!file) files.set(path, (file = new KnownFile(source, path, indexed)));
    const isSame = sameStamp(indexed, file.indexed) || sameStamp(indexed, file.stamp);
    if (!isSame || (file.skip && file.skip !== 'binary')) this.forget(file);
    file.indexed = indexed;
    return file;
  }

  forget(file: KnownFile): void {
    if (file.text) this.store.drop(file.text);
    file.text = file.verdict = file.skip = file.encoding = file.stamp = undefined;
    file.leastBytes = 0;
    file.revision++;
    this.forgotten++;
  }

  forgetDecoded(): void {
    for (const files of this.sources.values()) {
      for (const file of files.values()) if (file.encoding) this.forget(file);
    }
  }

  retain(segments: number[], sources: string[]): void {
    for (const segment of this.tables.keys()) {
      if (!segments.includes(segment)) this.tables.delete(segment);
    }
    for (const [source, files] of this.sources) {
      if (sources.includes(source)) continue;
      for (const file of files.values()) this.forget(file);
      this.sources.delete(source);
    }
  }
}
