// On Linux each watched folder takes one of a limited number of inotify watches, and asking
// Chrome for more than it allows a site crashes the whole browser. A page cannot read the limit.
import type { IndexStore } from '../../storage/index-store.ts';
import type { RescanReason } from '../state.ts';

/** Chrome allows about 6,550 on the systems with the lowest limit. */
const SAFE_FOLDERS_ON_LINUX = 6000;

/** Shared by all the sources. */
export class WatchQuota {
  readonly mostFolders = /Linux|CrOS/.test(navigator.userAgent) ? SAFE_FOLDERS_ON_LINUX : Infinity;
  readonly #taken = new Map<string, number>();

  constructor(private readonly store: IndexStore) {}

  /** Undefined if the source may be observed. A first watch then counts as fatal until `survived` is called. */
  async take(id: string, folders: number): Promise<RescanReason | undefined> {
    const fatal = await this.store.unsurvivedWatch(id).catch(() => undefined);
    if (fatal !== undefined && folders > fatal / 2) return 'crashed';
    const isRenewal = this.#taken.delete(id);
    const taken = [...this.#taken.values()].reduce((sum, count) => sum + count, 0);
    if (taken + folders > this.mostFolders) return 'too-many-folders';
    this.#taken.set(id, folders);
    // Renewals are frequent, and a tab that closes during one would pass for a crash.
    if (!isRenewal) await this.store.noteWatchBegun(id, folders).catch(() => undefined);
    return undefined;
  }

  async survived(id: string): Promise<void> {
    await this.store.noteWatchSurvived(id).catch(() => undefined);
  }

  noteGrowth(id: string, folders: number): void {
    if (folders > (this.#taken.get(id) ?? Infinity)) this.#taken.set(id, folders);
  }

  giveBack(id: string): void {
    this.#taken.delete(id);
  }
}
