import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { RankingPreferences } from '../index/ranking.ts';
import {
  FORMAT_VERSION,
  type SourceIdentity,
  type StoredContent,
  type StoredSource,
} from './stored-source.ts';

/** Raised only when the set of object stores changes. */
const SCHEMA_VERSION = 1;

/** Every format keeps `id`, `format` and `name`, so that an older Xun can say what it skips. */
interface SourceRecord extends Omit<SourceIdentity, 'handle'> {
  format: number;
  content: StoredContent;
}

interface Schema extends DBSchema {
  sources: { key: string; value: SourceRecord };
  /** Apart from the sources, so that a handle the browser cannot revive costs no entries. */
  handles: { key: string; value: FileSystemDirectoryHandle };
  settings: { key: 'ranking'; value: RankingPreferences };
}

export interface StoredLibrary {
  /** Oldest first. */
  sources: StoredSource[];
  /** The names of sources that a newer Xun saved. */
  tooNew: string[];
}

/** Every method rejects if the database could not be opened, with a VersionError if it is newer. */
export class IndexStore {
  readonly #database: Promise<IDBPDatabase<Schema>>;

  constructor(name = 'xun') {
    this.#database = this.#open(name);
    // The first method called reports it.
    this.#database.catch(() => undefined);
  }

  async list(): Promise<StoredLibrary> {
    const database = await this.#database;
    const records = await database.getAll('sources');
    const readable = records
      .filter((record) => record.format <= FORMAT_VERSION)
      .sort((a, b) => a.addedAt - b.addedAt);
    const sources = readable.map(async ({ id, kind, name, addedAt, content }) => {
      const handle = await database.get('handles', id).catch(() => undefined);
      return { identity: { id, kind, name, addedAt, handle }, content };
    });
    return {
      sources: await Promise.all(sources),
      tooNew: records.filter(({ format }) => format > FORMAT_VERSION).map(({ name }) => name),
    };
  }

  /**
   * Replaces the source whole or not at all. The content comes back with Blobs that point at the
   * disk: those that went in hold memory for as long as they are kept.
   */
  async save({ identity, content }: StoredSource): Promise<StoredContent> {
    const database = await this.#database;
    const { handle, ...fields } = identity;
    const transaction = database.transaction(['sources', 'handles'], 'readwrite');
    await Promise.all([
      transaction.objectStore('sources').put({ ...fields, format: FORMAT_VERSION, content }),
      handle && transaction.objectStore('handles').put(handle, fields.id),
      transaction.done,
    ]);
    return (await database.get('sources', fields.id))?.content ?? content;
  }

  async remove(id: string): Promise<void> {
    const transaction = (await this.#database).transaction(['sources', 'handles'], 'readwrite');
    await Promise.all([
      transaction.objectStore('sources').delete(id),
      transaction.objectStore('handles').delete(id),
      transaction.done,
    ]);
  }

  async ranking(): Promise<RankingPreferences | undefined> {
    return (await this.#database).get('settings', 'ranking');
  }

  async saveRanking(preferences: RankingPreferences): Promise<void> {
    await (await this.#database).put('settings', preferences, 'ranking');
  }

  async close(): Promise<void> {
    (await this.#database).close();
  }

  async #open(name: string): Promise<IDBPDatabase<Schema>> {
    return openDB<Schema>(name, SCHEMA_VERSION, {
      upgrade(database) {
        database.createObjectStore('sources', { keyPath: 'id' });
        database.createObjectStore('handles');
        database.createObjectStore('settings');
      },
      // A newer Xun in another tab wants to upgrade, and must not wait for this one.
      blocking: () => void this.close(),
    });
  }
}
