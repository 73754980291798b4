// Who tells whom:
//   page -> Library: add, rescan, cancel, remove
//   Library -> Source: one task after another
//   Source -> ingest worker: a job; back come progress, snapshots and the outcome
//   Source -> searcher, then store: the segments
//   watch worker -> Source: changes on the disk
//   another tab -> store -> Library: what it has saved
//   Source -> Library -> page: LibraryState
import { NO_PREFERENCES, withOpening, type RankingPreferences } from '../index/ranking.ts';
import { randomId, type SourceIdentity } from '../storage/stored-source.ts';
import { failAs, problemOf, type Problem } from './failure.ts';
import { Source, type SourceServices } from './source.ts';
import type { Failure, LibraryState } from './state.ts';

const PROGRESS_INTERVAL_MS = 100;
/** The subject of a failure that concerns no one source. */
const WHOLE_LIBRARY = 'Xun';

/** No method rejects: whatever goes wrong becomes a Failure in the state. */
export class Library {
  readonly #services: SourceServices;
  readonly #onState: (state: LibraryState) => void;
  #sources: Source[] = [];
  #failures: Failure[] = [];
  #lastFailureId = 0;
  #preferences = NO_PREFERENCES;
  #operations = 0;
  #progressTimer: ReturnType<typeof setTimeout> | undefined;
  #opened = false;
  #listed: Promise<unknown> = Promise.resolve();
  /** Folders are identified one at a time, so that two drops of one make one source. */
  #identifying: Promise<unknown> = Promise.resolve();
  #catchingUp = Promise.resolve();

  constructor(services: SourceServices, onState: (state: LibraryState) => void) {
    this.#services = services;
    this.#onState = onState;
  }

  /** To be called first. Resolves when all that is stored is searchable. */
  open(): Promise<void> {
    const listing = this.#listStored();
    this.#listed = listing;
    this.#services.store.onNews(() => void this.#listed.then(() => this.#catchUp()));
    return this.#whileBusy(WHOLE_LIBRARY, async () => void (await Promise.all(await listing)));
  }

  addFolder(handle: FileSystemDirectoryHandle): Promise<void> {
    return this.#operate(handle.name, () => {
      const started = this.#identifying.then(async () => {
        const source = (await this.#findFolder(handle)) ?? this.#create('folder', handle.name);
        return { crawling: source.crawl(handle) };
      });
      this.#identifying = started.catch(() => undefined);
      return started.then(({ crawling }) => crawling);
    });
  }

  /** A list of the same name is replaced, unless the two have no top-level name in common. */
  addList(file: File): Promise<void> {
    return this.#operate(file.name, () =>
      this.#create('list', file.name).import(file, (content) =>
        this.#sources.find(
          (source) => source.identity.name === file.name && source.sharesRootWith(content),
        ),
      ),
    );
  }

  /** A list's file is not kept, so only adding it again refreshes it. */
  rescan(id: string): Promise<void> {
    return this.#operateOn(id, async (source) => {
      if (source.identity.kind === 'folder') await source.crawl();
    });
  }

  cancel(id: string): Promise<void> {
    return this.#operateOn(id, (source) => source.cancel());
  }

  remove(id: string): Promise<void> {
    return this.#operateOn(id, (source) => {
      this.#sources = this.#sources.filter((other) => other !== source);
      return source.remove();
    });
  }

  noteGone(id: string, path: string): Promise<void> {
    return this.#whileBusy(WHOLE_LIBRARY, async () => this.#find(id)?.noteGone(path));
  }

  async folderHandle(id: string): Promise<FileSystemDirectoryHandle | undefined> {
    await this.#listed;
    return this.#find(id)?.identity.handle;
  }

  dismissFailure(id: number): void {
    this.#failures = this.#failures.filter((failure) => failure.id !== id);
    this.#emit();
  }

  async ranking(): Promise<RankingPreferences> {
    await this.#listed;
    return this.#preferences;
  }

  setRanking(preferences: RankingPreferences): Promise<void> {
    return this.#changeRanking(() => preferences);
  }

  noteOpened(path: string): Promise<void> {
    return this.#changeRanking((now) => ({
      ...now,
      opened: withOpening(now.opened, path, Date.now()),
    }));
  }

  #changeRanking(change: (now: RankingPreferences) => RankingPreferences): Promise<void> {
    const { index, store } = this.#services;
    return this.#whileBusy(WHOLE_LIBRARY, async () => {
      this.#preferences = change(this.#preferences);
      await Promise.all([
        index.setRanking(this.#preferences),
        store.saveRanking(this.#preferences).catch(failAs('save-failed')),
      ]);
    });
  }

  /** Returns the loads that it has started. */
  async #listStored(): Promise<Promise<void>[]> {
    const { index, store } = this.#services;
    try {
      const [{ sources, tooNew }, preferences] = await Promise.all([store.list(), store.ranking()]);
      for (const name of tooNew) this.#fail(name, { cause: 'newer-format', detail: '' });
      const loads = sources.map(({ identity, content }) => this.#adopt(identity).load(content));
      this.#preferences = preferences ?? NO_PREFERENCES;
      return preferences ? [...loads, index.setRanking(preferences)] : loads;
    } catch (error) {
      this.#fail(WHOLE_LIBRARY, problemOf(error, 'unreadable'));
      return [];
    } finally {
      this.#opened = true;
    }
  }

  /** Takes on what other tabs have stored. A store that fails is reported when it is written to. */
  #catchUp(): Promise<void> {
    const { index, store } = this.#services;
    const catchUp = async (): Promise<void> => {
      const held = this.#preferences;
      const [{ changed, removed }, preferences] = await Promise.all([
        store.news(),
        store.ranking(),
      ]);
      for (const stored of changed) {
        const source = this.#find(stored.identity.id);
        void (source?.reload(stored) ?? this.#adopt(stored.identity).load(stored.content));
      }
      for (const source of removed.flatMap((id) => this.#find(id) ?? [])) {
        this.#sources = this.#sources.filter((other) => other !== source);
        void this.#whileBusy(source.identity.name, () => source.remove());
      }
      const isNews = preferences && JSON.stringify(preferences) !== JSON.stringify(held);
      if (isNews && held === this.#preferences)
        await index.setRanking((this.#preferences = preferences));
    };
    return (this.#catchingUp = this.#catchingUp.then(catchUp).catch(() => undefined));
  }

  async #findFolder(handle: FileSystemDirectoryHandle): Promise<Source | undefined> {
    for (const source of this.#sources) {
      const isSame = await source.identity.handle?.isSameEntry(handle).catch(() => false);
      if (isSame && this.#sources.includes(source)) return source;
    }
    return undefined;
  }

  #find(id: string): Source | undefined {
    return this.#sources.find((source) => source.identity.id === id);
  }

  #create(kind: SourceIdentity['kind'], name: string): Source {
    const id = randomId();
    return this.#adopt({ id, kind, name, addedAt: Date.now(), handle: undefined });
  }

  #adopt(identity: SourceIdentity): Source {
    const source: Source = new Source(identity, this.#services, {
      changed: (minor) => {
        if (source.isVacant) this.#sources = this.#sources.filter((other) => other !== source);
        if (minor) this.#progressTimer ??= setTimeout(() => this.#emit(), PROGRESS_INTERVAL_MS);
        else this.#emit();
      },
      failed: (subject, problem) => this.#fail(subject, problem, identity.id),
    });
    this.#sources = [...this.#sources, source];
    return source;
  }

  #operateOn(id: string, operation: (source: Source) => Promise<void>): Promise<void> {
    return this.#operate(this.#find(id)?.identity.name ?? WHOLE_LIBRARY, async () => {
      const source = this.#find(id);
      if (source) await operation(source);
    });
  }

  /** A change to the sources. One tab makes them at a time, knowing all that the others have made. */
  #operate(subject: string, operation: () => Promise<void>): Promise<void> {
    const caughtUp = (): Promise<void> => this.#catchUp().then(operation);
    return this.#whileBusy(subject, () =>
      this.#services.store.writeLock.during(caughtUp, () => this.#emit()),
    );
  }

  /** The library is busy from this call until `operation` has ended. */
  async #whileBusy(subject: string, operation: () => Promise<void>): Promise<void> {
    this.#operations++;
    this.#emit();
    try {
      await this.#listed;
      await operation();
    } catch (error) {
      this.#fail(subject, problemOf(error));
    }
    this.#operations--;
    this.#emit();
  }

  /** A repeated failure takes the place of the earlier one. */
  #fail(subject: string, problem: Problem, source?: string): void {
    const others = this.#failures.filter(
      (failure) => failure.subject !== subject || failure.cause !== problem.cause,
    );
    this.#failures = [...others, { id: ++this.#lastFailureId, subject, source, ...problem }];
  }

  #emit(): void {
    clearTimeout(this.#progressTimer);
    this.#progressTimer = undefined;
    this.#onState({
      opened: this.#opened,
      busy: this.#operations > 0 || this.#sources.some((source) => source.isBusy),
      waitsForOtherTab: this.#services.store.writeLock.isWaiting,
      sources: this.#sources.map((source) => source.state),
      failures: this.#failures,
    });
  }
}
