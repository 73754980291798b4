// One source's life. Its tasks run one after another, and each ends with the searcher showing
// exactly `#content`; only during a crawl does it show snapshots instead.
import type { PackedSegment } from '../index/builder.ts';
import { DERIVED_VERSION } from '../index/rebuild.ts';
import type { IndexStore } from '../storage/index-store.ts';
import type { SourceIdentity, StoredContent, StoredSegment } from '../storage/stored-source.ts';
import { SourceError, failAs, problemOf, type Problem } from './failure.ts';
import {
  entriesIn,
  type Ingested,
  type IngestJob,
  type RunningIngest,
  type StartIngest,
} from './ingest-job.ts';
import { install, type SearchIndex } from './search-index.ts';
import type { Activity, SourceState } from './state.ts';

export interface SourceServices {
  index: SearchIndex;
  store: IndexStore;
  startIngest: StartIngest;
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
    await this.#showing;
    await this.#services.index.removeSource(this.identity.id);
    await this.#services.store.remove(this.identity.id).catch(failAs('save-failed'));
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    this.#tasks++;
    this.#queue = this.#queue.then(async () => {
      try {
        if (!this.#removed) await task();
      } catch (error) {
        if (!this.#removed) this.#observer.failed(this.identity.name, problemOf(error));
      }
      this.#tasks--;
      this.#activity = undefined;
      this.#observer.changed(false);
    });
    return this.#queue;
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
      await this.#show(segments);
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
  #show(
    segments: (PackedSegment | StoredSegment)[],
    onProgress?: (fraction: number) => void,
  ): Promise<void> {
    const { index } = this.#services;
    const { id } = this.identity;
    const shown = this.#showing.then(async () => {
      await (segments.length > 0
        ? install(index, id, segments, onProgress)
        : index.removeSource(id));
      this.#shownEntries = entriesIn(segments);
      this.#observer.changed(false);
    });
    this.#showing = shown.catch(() => undefined);
    return shown;
  }
}
