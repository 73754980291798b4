// One source's life. Its tasks run one after another, and each ends with the searcher showing
// exactly `#content`; only during a crawl does it show snapshots instead. Between tasks, a
// folder's watch keeps both up to date.
import { IS_FOLDER } from '../index/format.ts';
import { DERIVED_VERSION } from '../index/rebuild.ts';
import type { IndexStore } from '../storage/index-store.ts';
import type { SourceIdentity, StoredContent, StoredSource } from '../storage/stored-source.ts';
import { SourceError, failAs, problemOf, type Problem } from './failure.ts';
import {
  entriesIn,
  type Ingested,
  type IngestJob,
  type RunningIngest,
  type StartIngest,
} from './ingest-job.ts';
import { ShownSegments, type SearchIndex, type Showable } from './search-index.ts';
import type { Activity, ListAnswers, SnapshotOffer, SourceState } from './state.ts';
import type { StartWatch, Watch } from './watch/contract.ts';

export interface SourceServices {
  index: SearchIndex;
  store: IndexStore;
  startIngest: StartIngest;
  startWatch?: StartWatch;
}

export interface SourceObserver {
  /** `minor` is progress within a step. */
  changed(minor: boolean): void;
  failed(subject: string, problem: Problem): void;
  /** How many entries the other sources leave it, under the limit for all. */
  room(): number;
}

export interface ListFile {
  file: File;
  answers?: ListAnswers;
}

export class Source {
  readonly identity: SourceIdentity;

  readonly #services: SourceServices;
  readonly #observer: SourceObserver;
  readonly #shown: ShownSegments;
  #watch: Watch | undefined;
  #justCrawled = false;
  #content: StoredContent | undefined;
  #activity: Activity | undefined;
  #shownEntries = 0;
  #showsSnapshot = false;
  #showing: Promise<unknown> = Promise.resolve();
  #queue = Promise.resolve();
  #tasks = 0;
  #cancellation = new AbortController();
  #running: RunningIngest | undefined;
  #removed = false;
  /** Kept while the page lives, to bring back what an exclusion took. */
  #list: ListFile | undefined;
  #offer: SnapshotOffer | undefined;

  constructor(identity: SourceIdentity, services: SourceServices, observer: SourceObserver) {
    this.identity = identity;
    this.#services = services;
    this.#observer = observer;
    this.#shown = new ShownSegments(services.index, identity.id);
  }

  get isBusy(): boolean {
    return this.#tasks > 0 || (this.#watch?.isBusy ?? false);
  }

  /** Holds nothing and is doing nothing, as after a first import that failed. */
  get isVacant(): boolean {
    return !this.#content && this.#tasks === 0;
  }

  get state(): SourceState {
    const { id, kind, name, label, exclusions } = this.identity;
    return {
      id,
      kind,
      name,
      label,
      exclusions,
      lacksUnexcluded: this.#content?.excluded?.some((rules) => rules !== exclusions),
      channel: this.#offer?.channel ?? this.#content?.channel,
      entries: this.#shownEntries,
      indexedAt: this.#content?.indexedAt,
      activity: this.#activity,
      link: this.#watch?.link,
      incomplete: this.#content?.incomplete ?? false,
      unreadable: this.#content?.unreadable ?? { paths: [], count: 0 },
    };
  }

  /** What it holds, whether or not that is shown yet. */
  get entries(): number {
    return entriesIn(this.#content?.segments ?? []);
  }

  get roots(): string[] {
    return this.#offer?.roots ?? this.#content?.roots ?? [];
  }

  load(content: StoredContent): Promise<void> {
    this.#content = content;
    return this.#enqueue(async () => {
      this.#begin('loading');
      if (content.segments.every(({ layout }) => layout.derivedVersion === DERIVED_VERSION)) {
        return this.#showContent();
      }
      try {
        await this.#ingest({ kind: 'rebuild', content }, (rebuilt) => this.#keep(rebuilt));
      } finally {
        if (this.#shownEntries === 0) this.#forgetEntries();
      }
    });
  }

  /** Takes on what another tab has stored. */
  reload({ identity, content }: StoredSource): Promise<void> {
    return this.#enqueue(async () => {
      Object.assign(this.identity, identity);
      this.#offer = undefined;
      if (content.indexedAt !== this.#content?.indexedAt) this.#list = undefined;
      await this.#show(content.segments);
      this.#content = content;
    });
  }

  /** A watch looks for itself. Without one, the word of the page is taken, for files only. */
  async noteGone(path: string): Promise<void> {
    if (this.#watch?.check(path)) return;
    await this.#enqueue(async () => {
      const found = this.#shown.find(path);
      if (!this.#content || !found || found.segment.has(found.entry, IS_FOLDER)) return;
      const segments = this.#content.segments.map((each) =>
        each.id === found.id
          ? { ...each, hidden: Uint32Array.from([...(each.hidden ?? []), found.entry]) }
          : each,
      );
      await this.#show(segments);
      this.#content = { ...this.#content, segments };
      await this.#services.store
        .saveChanges(this.identity.id, segments[0].id, this.#content)
        .catch(failAs('save-failed'));
    });
  }

  /**
   * A newly given `handle` carries a fresh permission. A crawl that is to replace other sources
   * shows and keeps nothing until it is complete, since their rows would be there twice.
   */
  crawl(handle = this.identity.handle, replacesOthers = false): Promise<void> {
    this.identity.handle = handle;
    return this.#walk((showPartialNames) => {
      if (!handle) throw new SourceError('no-permission');
      return { kind: 'crawl', handle, showPartialNames };
    }, replacesOthers);
  }

  /** Without an offer, it asks the page that took the last one. */
  takeSnapshot(offer?: SnapshotOffer): Promise<void> {
    const { name, channel = '' } = this.state;
    const taken = (this.#offer = offer ?? { name, channel, roots: this.roots });
    return this.#walk((showPartialNames) => ({ kind: 'snapshot', offer: taken, showPartialNames }));
  }

  /** Only the content tells whether `list` refreshes an earlier one; if so, that one gets it. */
  import(
    list: ListFile,
    room: number,
    findEarlier: (content: StoredContent) => Source | undefined,
  ): Promise<void> {
    const { signal } = this.#cancellation;
    return this.#enqueue(async () => {
      if (signal.aborted) return;
      this.#begin('importing');
      await this.#ingest({ kind: 'import', ...list, room }, (found) => {
        const earlier = findEarlier(found.content);
        if (!earlier) return this.#keepList(list, found);
        return earlier.#enqueue(() => earlier.#keepList(list, found));
      });
    });
  }

  /** Reads the list that this page was given again, if there is one. The entries keep their age. */
  importAgain(): Promise<void> {
    return this.#enqueue(async () => {
      const [list, indexedAt] = [this.#list, this.#content?.indexedAt];
      if (!list) return;
      this.#begin('importing');
      await this.#ingest({ kind: 'import', ...list }, ({ segments, content }) =>
        this.#keepList(list, { segments, content: { ...content, indexedAt } }),
      );
    });
  }

  rename(label: string | undefined): Promise<void> {
    this.identity.label = label;
    this.#observer.changed(false);
    return this.#enqueue(async () => {
      const { identity } = this;
      const content = this.#content;
      // What could not be loaded stays in the store as it is.
      if (!content || (content.incomplete && content.segments.length === 0)) return;
      await this.#services.store.save({ identity, content }).catch(failAs('save-failed'));
    });
  }

  /** Drops what `exclusions` match. What earlier ones took returns only by reading again. */
  exclude(exclusions: string | undefined): Promise<void> {
    return this.#enqueue(async () => {
      this.identity.exclusions = exclusions;
      if (this.#content) await this.#keepExcluding(this.#content, (rest) => this.#keep(rest));
    });
  }

  /** Stops the running crawl or import, and those that wait. */
  cancel(): Promise<void> {
    this.#cancellation.abort();
    this.#cancellation = new AbortController();
    this.#running?.cancel();
    return this.#queue;
  }

  async remove(): Promise<void> {
    this.#removed = true;
    this.#running?.close();
    await this.#queue;
    await this.#watch?.stop();
    await this.#showing;
    await this.#services.index.removeSource(this.identity.id);
    await this.#services.store.remove(this.identity.id).catch(failAs('save-failed'));
  }

  #walk(jobFor: (showPartialNames: boolean) => IngestJob, isUnseen = false): Promise<void> {
    const { signal } = this.#cancellation;
    return this.#enqueue(async () => {
      if (signal.aborted) return;
      const job = jobFor(this.#shownEntries === 0 && !isUnseen);
      this.#begin('listing');
      const use = async (found: Ingested): Promise<void> => {
        if (!(isUnseen && found.content.incomplete)) await this.#keepIfBetter(found);
      };
      try {
        await this.#ingest(job, use, isUnseen);
        this.#justCrawled = !signal.aborted;
      } finally {
        if (this.#showsSnapshot && !this.#removed) await this.#showContent();
      }
    });
  }

  async #keepList(list: ListFile, found: Ingested): Promise<void> {
    const keep = (kept: Ingested): Promise<void> => this.#keepIfBetter(kept);
    await (this.identity.exclusions ? this.#keepExcluding(found.content, keep) : keep(found));
    if (!found.content.incomplete) this.#list = list;
  }

  #keepExcluding(content: StoredContent, keep: (rest: Ingested) => Promise<void>): Promise<void> {
    this.#begin('indexing');
    const start = this.identity.kind === 'list' ? 'top' : 'inside-root';
    return this.#ingest({ kind: 'exclude', content, start }, keep);
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    this.#tasks++;
    this.#queue = this.#queue.then(async () => {
      try {
        await this.#watch?.stop();
        this.#watch = undefined;
        if (!this.#removed) await task();
      } catch (error) {
        if (!this.#removed) this.#observer.failed(this.identity.name, problemOf(error));
      }
      if (this.#tasks === 1 && !this.#removed) await this.#startWatch();
      this.#justCrawled = false;
      this.#tasks--;
      this.#activity = undefined;
      this.#observer.changed(false);
    });
    return this.#queue;
  }

  /** What a cancelled crawl left is not completed unasked. */
  async #startWatch(): Promise<void> {
    const { identity } = this;
    const content = this.#content;
    if (identity.kind !== 'folder' || !content || content.incomplete) return;
    const failed = (problem: Problem): void => this.#observer.failed(identity.name, problem);
    const watched = {
      identity,
      content,
      show: (segments: Showable[]) => this.#show(segments),
      changed: () => {
        this.#content = watched.content;
        this.#observer.changed(false);
      },
      failed,
    };
    try {
      this.#watch = await this.#services.startWatch?.(watched, this.#justCrawled);
    } catch (error) {
      failed(problemOf(error));
    }
  }

  #begin(step: Activity['step']): void {
    this.#report({ step, entries: 0, fraction: undefined });
  }

  #report(activity: Activity): void {
    const minor = activity.step === this.#activity?.step;
    this.#activity = activity;
    this.#observer.changed(minor);
  }

  async #ingest(
    job: IngestJob,
    use: (found: Ingested) => Promise<void>,
    isUnseen = false,
  ): Promise<void> {
    let ended = false;
    const bounds = { exclusions: this.identity.exclusions, room: this.#observer.room() };
    const running = this.#services.startIngest(
      { ...bounds, ...job },
      {
        progress: (activity) => void (ended || this.#report(activity)),
        snapshot: async (segments) => {
          if (ended || isUnseen) return;
          this.#showsSnapshot = true;
          await this.#show(segments);
        },
      },
    );
    this.#running = running;
    try {
      const outcome = await running.outcome;
      ended = true;
      if (!outcome) return;
      if ('problem' in outcome) throw SourceError.of(outcome.problem);
      await use(outcome);
    } finally {
      // Not sooner: the Blobs being saved were made in that worker.
      running.close();
      this.#running = undefined;
    }
  }

  /** What a cancelled job found replaces only something that is incomplete too, and no larger. */
  async #keepIfBetter(found: Ingested): Promise<void> {
    const held = this.#content;
    if (found.content.incomplete) {
      if (held && !held.incomplete) return;
      if (entriesIn(found.segments) < Math.max(1, entriesIn(held?.segments ?? []))) return;
    }
    // Other sources may have grown since the job began.
    if (entriesIn(found.segments) > this.#observer.room())
      throw new SourceError('too-many-entries');
    await this.#keep(found);
  }

  async #keep({ segments, content }: Ingested): Promise<void> {
    const held = this.#content;
    this.#content = content;
    this.#report({ step: 'saving', entries: entriesIn(segments), fraction: undefined });
    try {
      await this.#show(
        segments.map((packed, place) => ({ ...content.segments[place], ...packed })),
      );
    } catch (error) {
      this.#content = held;
      throw error;
    }
    this.#showsSnapshot = false;
    if (this.#removed) return;
    const { identity } = this;
    this.#content = await this.#services.store
      .save({ identity, content })
      .catch(failAs('save-failed'));
  }

  async #showContent(): Promise<void> {
    this.#showsSnapshot = false;
    const segments = this.#content?.segments ?? [];
    const entries = entriesIn(segments);
    try {
      await this.#show(segments, (fraction) =>
        this.#report({ step: 'loading', entries: Math.round(entries * fraction), fraction }),
      );
    } catch (error) {
      this.#forgetEntries();
      await this.#show([]);
      throw error;
    }
  }

  /** The source stays listed, to be rescanned or removed, and what is stored is not touched. */
  #forgetEntries(): void {
    if (this.#content) this.#content = { ...this.#content, segments: [], incomplete: true };
  }

  /** In order, since a worker that dies may leave a snapshot on its way. */
  #show(segments: Showable[], onProgress?: (fraction: number) => void): Promise<void> {
    const shown = this.#showing.then(async () => {
      await this.#shown.replace(segments, onProgress);
      this.#shownEntries = entriesIn(segments);
      this.#observer.changed(false);
    });
    this.#showing = shown.catch(() => undefined);
    return shown;
  }
}
