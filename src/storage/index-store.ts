import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { RankingPreferences } from '../index/ranking.ts';
import {
  FORMAT_VERSION,
  randomId,
  type SourceIdentity,
  type StoredContent,
  type StoredSegment,
  type StoredSource,
} from './stored-source.ts';
import { WriteLock } from './write-lock.ts';

/** Raised only when the set of object stores changes. */
const SCHEMA_VERSION = 1;

/** Every format keeps `id`, `format` and `name`, so that an older Xun can say what it skips. */
interface SourceRecord extends Omit<SourceIdentity, 'handle'> {
  format: number;
  content: StoredContent;
  /** New with every write, and begun by the writing tab's id. */
  stamp: string;
}

/** Apart from the source's record, since writing that again would copy its large Blob. */
interface ChangesRecord extends Pick<StoredContent, 'indexedAt'> {
  stamp: string;
  /** The first segment's tombstones. */
  hidden: StoredSegment['hidden'];
  /** Stands for all the segments after the first. */
  segments: StoredSegment[];
}

interface Schema extends DBSchema {
  sources: { key: string; value: SourceRecord };
  /** Apart from the sources, so that a handle the browser cannot revive costs no entries. */
  handles: { key: string; value: FileSystemDirectoryHandle };
  changes: { key: string; value: ChangesRecord };
  /** The folder count of a watch that was begun, and not seen to survive. */
  watches: { key: string; value: number };
  settings: { key: 'ranking'; value: RankingPreferences };
}

export interface StoredLibrary {
  /** Oldest first. */
  sources: StoredSource[];
  /** The names of sources that a newer Xun saved. */
  tooNew: string[];
}

/** What other tabs have done. */
export interface StoredNews {
  changed: StoredSource[];
  removed: string[];
}

function withChanges(content: StoredContent, changes: ChangesRecord | undefined): StoredContent {
  if (!changes) return content;
  const { hidden, segments, indexedAt } = changes;
  return { ...content, indexedAt, segments: [{ ...content.segments[0], hidden }, ...segments] };
}

/** Every method rejects if the database could not be opened, with a VersionError if it is newer. */
export class IndexStore {
  readonly writeLock: WriteLock;
  readonly #database: Promise<IDBPDatabase<Schema>>;
  readonly #otherTabs: BroadcastChannel;
  readonly #tab = randomId();
  /** For each stored source, the stamps last read. */
  readonly #known = new Map<string, (string | undefined)[]>();

  constructor(readonly name = 'xun') {
    this.writeLock = new WriteLock(`${name}.write`);
    this.#otherTabs = new BroadcastChannel(`${name}.stored`);
    this.#database = this.#open(name);
    // The first method called reports it.
    this.#database.catch(() => undefined);
  }

  /** Called when another tab has written. */
  onNews(listener: () => void): void {
    this.#otherTabs.onmessage = listener;
  }

  async list(): Promise<StoredLibrary> {
    const { changed, tooNew } = await this.#read(() => true);
    return { sources: changed, tooNew };
  }

  /** Since the last call of this or of `list`. */
  news(): Promise<StoredNews> {
    return this.#read(
      (id, stamp) => !stamp.startsWith(this.#tab) && !this.#known.get(id)?.includes(stamp),
    );
  }

  /**
   * Replaces the source whole or not at all. The content comes back with Blobs that point at the
   * disk: those that went in hold memory for as long as they are kept.
   */
  async save({ identity, content }: StoredSource): Promise<StoredContent> {
    const database = await this.#database;
    const { handle, ...fields } = identity;
    const record = { ...fields, format: FORMAT_VERSION, content, stamp: this.#stamp() };
    const transaction = database.transaction(['sources', 'handles', 'changes'], 'readwrite');
    await Promise.all([
      transaction.objectStore('sources').put(record),
      transaction.objectStore('changes').delete(fields.id),
      handle && transaction.objectStore('handles').put(handle, fields.id),
      transaction.done,
    ]);
    this.#known.set(fields.id, []);
    this.#announce();
    return (await database.get('sources', fields.id))?.content ?? content;
  }

  /**
   * Saves `content`, which grew by changes from the one whose first segment was `baseId`, and
   * returns the first segment as stored. If the store holds anything else by now, it does nothing.
   */
  async saveChanges(
    id: string,
    baseId: string,
    content: StoredContent,
  ): Promise<StoredSegment | undefined> {
    const database = await this.#database;
    const transaction = database.transaction(['sources', 'changes'], 'readwrite');
    const [sources, changes] = [
      transaction.objectStore('sources'),
      transaction.objectStore('changes'),
    ];
    const [base, ...segments] = content.segments;
    const stamp = this.#stamp();
    const write = async (): Promise<boolean> => {
      const record = await sources.get(id);
      if (record?.format !== FORMAT_VERSION) return false;
      if (record.content.segments[0]?.id !== baseId) return false;
      if (base.id !== baseId) {
        await sources.put({ ...record, content: { ...content, segments: [base] } });
      }
      await changes.put({ stamp, hidden: base.hidden, segments, indexedAt: content.indexedAt }, id);
      return true;
    };
    const [isWritten] = await Promise.all([write(), transaction.done]);
    if (!isWritten) return undefined;
    this.#announce();
    return (await database.get('sources', id))?.content.segments[0];
  }

  async remove(id: string): Promise<void> {
    const stores = ['sources', 'handles', 'changes', 'watches'] as const;
    const transaction = (await this.#database).transaction(stores, 'readwrite');
    await Promise.all([
      ...stores.map((store) => transaction.objectStore(store).delete(id)),
      transaction.done,
    ]);
    this.#announce();
  }

  async unsurvivedWatch(id: string): Promise<number | undefined> {
    return (await this.#database).get('watches', id);
  }

  /** On the disk before it resolves, since the browser may be about to crash. */
  async noteWatchBegun(id: string, folders: number): Promise<void> {
    const database = await this.#database;
    const transaction = database.transaction('watches', 'readwrite', { durability: 'strict' });
    await Promise.all([transaction.store.put(folders, id), transaction.done]);
  }

  async noteWatchSurvived(id: string): Promise<void> {
    await (await this.#database).delete('watches', id);
  }

  async ranking(): Promise<RankingPreferences | undefined> {
    return (await this.#database).get('settings', 'ranking');
  }

  async saveRanking(preferences: RankingPreferences): Promise<void> {
    await (await this.#database).put('settings', preferences, 'ranking');
    this.#announce();
  }

  async close(): Promise<void> {
    this.#otherTabs.onmessage = null;
    (await this.#database).close();
  }

  #stamp(): string {
    return `${this.#tab} ${randomId()}`;
  }

  #announce(): void {
    this.#otherTabs.postMessage(undefined);
  }

  async #read(
    isWanted: (id: string, stamp: string) => boolean,
  ): Promise<StoredNews & Pick<StoredLibrary, 'tooNew'>> {
    const database = await this.#database;
    const transaction = database.transaction(['sources', 'changes']);
    const records = await transaction.objectStore('sources').getAll();
    const readable = records
      .filter((record) => record.format <= FORMAT_VERSION)
      .sort((a, b) => a.addedAt - b.addedAt);
    const changes = await Promise.all(
      readable.map(({ id }) => transaction.objectStore('changes').get(id)),
    );
    const removed = [...this.#known.keys()].filter((id) => !records.some((each) => each.id === id));
    for (const id of removed) this.#known.delete(id);
    const changed = readable.map(async ({ format: _format, stamp, content, ...fields }, place) => {
      const stamps = [stamp, changes[place]?.stamp];
      const wanted = stamps.some((each) => each !== undefined && isWanted(fields.id, each));
      this.#known.set(fields.id, stamps);
      if (!wanted) return [];
      const handle = await database.get('handles', fields.id).catch(() => undefined);
      return [{ identity: { ...fields, handle }, content: withChanges(content, changes[place]) }];
    });
    return {
      changed: (await Promise.all(changed)).flat(),
      removed,
      tooNew: records.filter(({ format }) => format > FORMAT_VERSION).map(({ name }) => name),
    };
  }

  async #open(name: string): Promise<IDBPDatabase<Schema>> {
    return openDB<Schema>(name, SCHEMA_VERSION, {
      upgrade(database) {
        database.createObjectStore('sources', { keyPath: 'id' });
        database.createObjectStore('handles');
        database.createObjectStore('changes');
        database.createObjectStore('watches');
        database.createObjectStore('settings');
      },
      // A newer Xun in another tab wants to upgrade, and must not wait for this one.
      blocking: () => void this.close(),
    });
  }
}
