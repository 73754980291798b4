import type { Segment } from '../index/segment.ts';
import type { QueryNode } from '../query/tree.ts';
import type { EngineKind } from '../runtime/engine-chooser.ts';
import type { Hit, QueryOrder } from './order.ts';
import { isSameQuestion, questionsOf, type Question } from './question.ts';
import type { RowWindow } from './window.ts';

export interface EngineReport {
  kind: EngineKind;
  available: boolean;
  /** The adapter's name, or the CPU engine's number of threads. */
  device: string;
  /** A software adapter, which `auto` never takes. */
  software: boolean;
  memoryBytes: number;
  /** The keys of the resident caches. */
  caches: string[];
}

export interface MatchJob {
  tree: QueryNode;
  order: QueryOrder;
  /** The matches of each segment to hand to the collector: the result limit. */
  window: RowWindow;
  /** Leaves the other segments out, and their matches as they are. */
  only?: Segment[];
}

export interface SegmentWindow extends RowWindow {
  segment: Segment;
}

export interface SegmentMatches {
  segment: Segment;
  count: number;
  hits: Hit[];
}

/**
 * Called once when done, and before that now and then by a slow match, which waits for it.
 * Covers every segment of the job.
 */
export type Collector = (matches: SegmentMatches[], done: boolean) => unknown;

export interface CacheProgress {
  done: boolean;
  count: number;
}

/** What an engine keeps for one segment. */
export interface Resident {
  readonly segment: Segment;
  /** What the matches that it holds answer, if they are complete. */
  answered: Question | undefined;
}

/**
 * A matcher over keyed caches, each a list of the index's segments, which it reads and never owns.
 * One match or selection runs at a time, and the caches are not changed meanwhile.
 */
export abstract class Engine<R extends Resident = Resident> {
  abstract readonly kind: EngineKind;
  /** The work done so far: the entries of every segment that was matched rather than reused. */
  entriesMatched = 0;
  /** The one whose matches `select` cuts from, once it has finished. */
  lastJob: MatchJob | undefined;
  private readonly caches = new Map<string, R[]>();
  private readonly progress = new Map<Segment, CacheProgress>();
  private readonly bySegment = new Map<Segment, R>();
  private inOrder: R[] | undefined;

  /** Matches in every segment that does not hold the answer yet. Resolves to false if it was stopped first. */
  abstract match(job: MatchJob, collect: Collector): Promise<boolean>;
  /** More windows of the last finished match, each at most MAX_WINDOW_ROWS long. */
  abstract select(windows: SegmentWindow[]): Promise<Hit[][]>;
  abstract stop(): void;
  abstract memoryBytes(): number;
  /** Gives up everything. The engine cannot be used afterwards. */
  abstract release(): void;
  protected abstract describe(): Pick<EngineReport, 'available' | 'device' | 'software'>;
  protected abstract load(segment: Segment): Promise<R>;
  protected abstract unload(resident: R): void;
  /** Called after the flags of these entries have changed. */
  protected abstract refreshFlags(resident: R, entries: number[]): void;

  /** Replaces the cache. Segments that it held already stay resident. */
  async createCache(key: string, segments: Segment[]): Promise<void> {
    const before = this.caches.get(key) ?? [];
    const residents = before.filter(({ segment }) => segments.includes(segment));
    this.evict(before.filter((resident) => !residents.includes(resident)));
    this.caches.set(key, residents);
    for (const segment of segments) {
      if (!residents.some((each) => each.segment === segment)) await this.addToCache(key, segment);
    }
  }

  async addToCache(key: string, segment: Segment): Promise<void> {
    const residents = this.cache(key);
    const resident = await this.load(segment);
    // The cache may have been cleared during the upload.
    if (this.caches.get(key) !== residents) return this.unload(resident);
    residents.push(resident);
    this.bySegment.set(segment, resident);
    this.inOrder = undefined;
  }

  /** For entries that the index has hidden. A segment that is in no cache needs nothing. */
  removeFromCache(segment: Segment, entries: number[]): void {
    const resident = this.bySegment.get(segment);
    if (resident) this.refreshFlags(resident, entries);
  }

  lookUpCache(key: string): Segment[] | undefined {
    return this.caches.get(key)?.map(({ segment }) => segment);
  }

  /** Whether the cache exists and its device still works. */
  isCacheValid(key: string): boolean {
    return this.caches.has(key) && this.describe().available;
  }

  clearCache(key: string): void {
    this.evict(this.caches.get(key) ?? []);
    this.caches.delete(key);
  }

  clearAllCaches(): void {
    for (const key of this.cacheKeys()) this.clearCache(key);
    this.progress.clear();
  }

  /** Makes the next match do all of its work, so that it can be timed. */
  forgetMatches(): void {
    for (const resident of this.residents()) resident.answered = undefined;
  }

  /** Of all caches, in an order that both engines share: it settles ties between sources. */
  segments(): Segment[] {
    return this.residents().map(({ segment }) => segment);
  }

  cacheKeys(): string[] {
    return [...this.caches.keys()].sort();
  }

  /** How far the last match has come in this cache. */
  progressOf(key: string): CacheProgress {
    const parts = this.cache(key).map(({ segment }) => this.progress.get(segment));
    return {
      done: parts.every((part) => part?.done),
      count: parts.reduce((sum, part) => sum + (part?.count ?? 0), 0),
    };
  }

  report(): EngineReport {
    const { kind } = this;
    return { kind, ...this.describe(), memoryBytes: this.memoryBytes(), caches: this.cacheKeys() };
  }

  protected residents(): R[] {
    return (this.inOrder ??= this.cacheKeys().flatMap((key) => this.cache(key)));
  }

  protected residentsFor({ only }: Pick<MatchJob, 'only'>): R[] {
    return only?.map((segment) => this.residentOf(segment)) ?? this.residents();
  }

  /** Those that have to be matched for the job, each with what it is asked. */
  protected beginMatch(job: MatchJob): Map<R, Question> {
    this.lastJob = job;
    this.progress.clear();
    const questionFor = questionsOf(job.tree, job.order);
    const unanswered = new Map<R, Question>();
    for (const resident of this.residentsFor(job)) {
      const question = questionFor(resident.segment);
      if (isSameQuestion(resident.answered, question)) continue;
      resident.answered = undefined;
      unanswered.set(resident, question);
    }
    return unanswered;
  }

  protected noteAnswered(resident: R, question: Question): void {
    resident.answered = question;
    this.entriesMatched += resident.segment.layout.entries;
  }

  protected residentOf(segment: Segment): R {
    const resident = this.bySegment.get(segment);
    if (!resident) throw new Error('The segment is in no cache.');
    return resident;
  }

  protected noteProgress(segment: Segment, progress: CacheProgress): void {
    this.progress.set(segment, progress);
  }

  private evict(residents: R[]): void {
    for (const resident of residents) {
      this.bySegment.delete(resident.segment);
      this.unload(resident);
    }
    this.inOrder = undefined;
  }

  private cache(key: string): R[] {
    const residents = this.caches.get(key);
    if (!residents) throw new Error(`There is no cache "${key}".`);
    return residents;
  }
}
