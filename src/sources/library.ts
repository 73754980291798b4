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
import { MOST_ENTRIES } from './limits.ts';
import type { covers } from './overlap.ts';
import { Source, type SourceServices } from './source.ts';
import type { Failure, LibraryState, ListAnswers, SnapshotOffer } from './state.ts';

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

  /** Resolves to the id of the source that holds the folder, if it lies inside one. */
  async addFolder(handle: FileSystemDirectoryHandle): Promise<string | undefined> {
    let outer: Source | undefined;
    await this.#operate(handle.name, () =>
      this.#identify(async () => {
        const same = await this.#findFolder(handle);
        if (!same) [outer] = await this.#folders((other, covers) => covers(other, { handle }));
        if (outer) return outer.state.incomplete && !outer.isBusy ? this.#crawl(outer) : {};
        return this.#crawl(same, handle);
      }),
    );
    return outer?.identity.id;
  }

  /** An earlier snapshot of the same folder is refreshed. */
  addSnapshot(offer: SnapshotOffer): Promise<void> {
    return this.#operate(offer.name, async () => {
      const { looksLikeSameFolder } = await import('./overlap.ts');
      const earlier = this.#named('snapshot', offer.name).find(({ roots }) =>
        looksLikeSameFolder(offer.roots, roots),
      );
      await (earlier ?? this.#create('snapshot', offer.name)).takeSnapshot(offer);
    });
  }

  /** A list of the same name is replaced, unless the two have no top-level name in common. */
  addList(file: File, answers?: ListAnswers): Promise<void> {
    return this.#operate(file.name, () => {
      const namesakes = (): Source[] => this.#named('list', file.name);
      const room = this.#roomBeside(namesakes());
      return this.#create('list', file.name).import({ file, answers }, room, ({ roots }) =>
        namesakes().find((source) => source.roots.some((root) => roots.includes(root))),
      );
    });
  }

  /** A list's file is not stored, so only adding it again refreshes it. */
  rescan(id: string): Promise<void> {
    return this.#operateOn(id, async (source) => {
      if (source.identity.kind !== 'list') await this.#readAgain(source);
    });
  }

  /** An empty label gives the source its own name back. */
  rename(id: string, label: string): Promise<void> {
    return this.#operateOn(id, (source) => source.rename(label.trim() || undefined));
  }

  /** Where entries must come back, the source is read again if `mayRead` says that it can be. */
  setExclusions(id: string, rules: string, mayRead: boolean): Promise<void> {
    return this.#operateOn(id, async (source) => {
      const { activity } = source.state;
      // A long crawl is when people think of exclusions, and it should not have to end first.
      const interrupts = activity?.step === 'listing' || activity?.step === 'details';
      if (interrupts) void source.cancel();
      await source.exclude(rules.trim() === '' ? undefined : rules);
      // An interrupted first crawl may have left nothing, which took the source off the list.
      if (interrupts && source.isVacant) this.#sources = [...this.#sources, source];
      if (interrupts || (mayRead && source.state.lacksUnexcluded)) await this.#readAgain(source);
    });
  }

  cancel(id: string): Promise<void> {
    return this.#operateOn(id, (source) => source.cancel());
  }

  remove(id: string): Promise<void> {
    return this.#operateOn(id, (source) => this.#remove(source));
  }

  noteGone(id: string, path: string): Promise<void> {
    return this.#whileBusy(WHOLE_LIBRARY, async () => this.#find(id)?.noteGone(path));
  }

  async folderHandle(id: string): Promise<FileSystemDirectoryHandle | undefined> {
    await this.#listed;
    return this.#find(id)?.identity.handle;
  }

  /** What the source's files are opened through: a handle, or a snapshot's channel. */
  async fileSource(id: string): Promise<FileSystemDirectoryHandle | string | undefined> {
    return (await this.folderHandle(id)) ?? this.#find(id)?.state.channel;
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

  #remove(source: Source): Promise<void> {
    this.#sources = this.#sources.filter((other) => other !== source);
    return source.remove();
  }

  #readAgain(source: Source): Promise<void> {
    const { kind } = source.identity;
    if (kind === 'folder') return this.#identify(() => this.#crawl(source));
    return kind === 'snapshot' ? source.takeSnapshot() : source.importAgain();
  }

  /** Runs `start` when no other folder is being identified, and then waits for its crawl. */
  async #identify(start: () => Promise<{ crawling?: Promise<void> }>): Promise<void> {
    const started = this.#identifying.then(start);
    this.#identifying = started.catch(() => undefined);
    const { crawling } = await started;
    await crawling;
  }

  /** The sources inside the folder go once it is complete, since it then holds their entries. */
  async #crawl(
    known: Source | undefined,
    handle = known?.identity.handle,
  ): Promise<{ crawling: Promise<void> }> {
    const { exclusions } = known?.identity ?? {};
    const inner = await this.#folders((other, covers) => covers({ handle, exclusions }, other));
    const source = known ?? this.#create('folder', handle?.name ?? '');
    const startedAt = Date.now();
    const crawling = source.crawl(handle, inner.length > 0).then(async () => {
      if ((source.state.indexedAt ?? 0) < startedAt) return;
      await Promise.all(inner.map((other) => this.#remove(other)));
    });
    return { crawling };
  }

  async #folders(
    test: (folder: SourceIdentity, relation: typeof covers) => Promise<boolean>,
  ): Promise<Source[]> {
    const { covers } = await import('./overlap.ts');
    const sources = this.#sources;
    const passes = await Promise.all(sources.map(({ identity }) => test(identity, covers)));
    return sources.filter((source, place) => passes[place] && this.#sources.includes(source));
  }

  #named(kind: SourceIdentity['kind'], name: string): Source[] {
    return this.#sources.filter(({ identity }) => identity.kind === kind && identity.name === name);
  }

  #roomBeside(sources: Source[]): number {
    const others = this.#sources.filter((source) => !sources.includes(source));
    return others.reduce((room, { entries }) => room - entries, MOST_ENTRIES);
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
      room: () => this.#roomBeside([source]),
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
