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
import type { Activity, SourceState } from './state.ts';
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
    const { id, kind, name } = this.identity;
    return {
      id,
      kind,
      name,
      entries: this.#shownEntries,
      indexedAt: this.#content?.indexedAt,
      activity: this.#activity,
      link: this.#watch?.link,
      incomplete: this.#content?.incomplete ?? false,
      unreadable: this.#content?.unreadable ?? { paths: [], count: 0 },
    };
  }

  sharesRootWith({ roots }: StoredContent): boolean {
    return this.#content?.roots.some((root) => roots.includes(root)) ?? false;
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

  /** A newly given `handle` carries a fresh permission. */
  crawl(handle = this.identity.handle): Promise<void> {
    this.identity.handle = handle;
    const { signal } = this.#cancellation;
    return this.#enqueue(async () => {
      if (signal.aborted) return;
      if (!handle) throw new SourceError('no-permission');
      this.#begin('listing');
      const job = { kind: 'crawl', handle, showPartialNames: this.#shownEntries === 0 } as const;
      try {
        await this.#ingest(job, (found) => this.#keepIfBetter(found));
        this.#justCrawled = !signal.aborted;
      } finally {
        if (this.#showsSnapshot && !this.#removed) await this.#showContent();
      }
    });
  }

  /** Only the content tells whether `file` refreshes an earlier list; if so, that one gets it. */
  import(file: File, findEarlier: (content: StoredContent) => Source | undefined): Promise<void> {
    const { signal } = this.#cancellation;
    return this.#enqueue(async () => {
      if (signal.aborted) return;
      this.#begin('importing');
      await this.#ingest({ kind: 'import', file }, (found) => {
        const earlier = findEarlier(found.content);
        if (!earlier) return this.#keepIfBetter(found);
        return earlier.#enqueue(() => earlier.#keepIfBetter(found));
      });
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

  async #ingest(job: IngestJob, use: (found: Ingested) => Promise<void>): Promise<void> {
    let ended = false;
    const running = this.#services.startIngest(job, {
      progress: (activity) => void (ended || this.#report(activity)),
      snapshot: async (segments) => {
        if (ended) return;
        this.#showsSnapshot = true;
        await this.#show(segments);
      },
    });
    this.#running = running;
    try {
      const outcome = await running.outcome;
      ended = true;
      if (!outcome) return;
      if ('problem' in outcome)
        throw new SourceError(outcome.problem.cause, outcome.problem.detail);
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
