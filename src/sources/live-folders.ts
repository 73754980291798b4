// Starts the crawls of live folders, so that no file on the disk ends up in two sources.
import type { SourceList } from './source-list.ts';
import type { Source } from './source.ts';

/** Boxed, since a promise of a promise would wait for both. */
interface Started {
  crawling?: Promise<void>;
}

export class LiveFolders {
  /** Folders are identified one at a time, so that two drops of one make one source. */
  #identifying: Promise<unknown> = Promise.resolve();

  constructor(private readonly sources: SourceList) {}

  /**
   * Resolves to the source that holds the folder, if it lies inside one. `snapshots` are of the
   * same folder, and stay until something else holds their entries.
   */
  async add(handle: FileSystemDirectoryHandle, snapshots: Source[]): Promise<Source | undefined> {
    let outer: Source | undefined;
    await this.#identify(async () => {
      const { covers } = await import('./overlap.ts');
      const [same] = await this.sources.passing(
        async (other) => (await other.handle?.isSameEntry(handle).catch(() => false)) ?? false,
      );
      if (!same) [outer] = await this.sources.passing((other) => covers(other, { handle }));
      if (outer) return outer.state.incomplete && !outer.isBusy ? this.#crawl(outer) : {};
      return this.#crawl(same, handle, snapshots);
    });
    if (outer && !outer.state.incomplete) for (const each of snapshots) await each.remove();
    return outer;
  }

  rescan(source: Source): Promise<void> {
    return this.#identify(() => this.#crawl(source));
  }

  /** Runs `start` when no other folder is being identified, and then waits for its crawl. */
  async #identify(start: () => Promise<Started>): Promise<void> {
    const started = this.#identifying.then(start);
    this.#identifying = started.catch(() => undefined);
    const { crawling } = await started;
    await crawling;
  }

  /** The sources inside the folder go once it is complete, since it then holds their entries. */
  async #crawl(
    known: Source | undefined,
    handle = known?.identity.handle,
    snapshots: Source[] = [],
  ): Promise<Started> {
    const { covers } = await import('./overlap.ts');
    const { exclusions } = known?.identity ?? {};
    const inner = await this.sources.passing((other) => covers({ handle, exclusions }, other));
    const source = known ?? this.sources.create('folder', handle?.name ?? '');
    return { crawling: source.crawl(handle, [...inner, ...snapshots]) };
  }
}
