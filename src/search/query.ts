// One tree in one order, on one state of the index: its count, and windows of its matches.
// An engine holds one query's matches at a time, so queries take turns, and one that finds
// another's there matches again. The index must not change meanwhile.
import type { CpuEngine } from '../engine/cpu/cpu-engine.ts';
import type { Engine, MatchJob, SegmentMatches } from '../engine/engine.ts';
import { hitComparison, orderFor, type Hit, type Order } from '../engine/order.ts';
import { MAX_WINDOW_ROWS, NO_ROWS, type RowWindow } from '../engine/window.ts';
import type { EntryAddress, Index } from '../index/index.ts';
import type { Segment } from '../index/segment.ts';
import { leavesOf } from '../query/leaves.ts';
import type { QueryNode } from '../query/tree.ts';
import type { EngineChoice, Fallback } from '../runtime/engine-chooser.ts';
import { Pace, pause } from '../runtime/pause.ts';
import { unless } from '../runtime/waiting.ts';
import type { Answer, Row } from './answer.ts';
import { findPlace } from './find-place.ts';
import { firstWindow, selectWindow, windowFromFirst } from './merge-windows.ts';
import { createRowMaker } from './rows.ts';

export interface Finding extends Pick<
  Answer,
  'count' | 'done' | 'offset' | 'engine' | 'fallback' | 'content'
> {
  hits: Hit[];
  /** A call of its own, so that a resolver can first set another worker going on the hits. */
  makeRows(): Row[];
}

export interface QueryOptions {
  /** The CPU, unless this says otherwise. */
  engine?: EngineChoice;
  /** Once it is aborted, every call gives undefined. `Engines.stop` ends the match in hand. */
  superseded?: AbortSignal;
}

export interface Choice {
  engine: Engine;
  fallback: Fallback | undefined;
}

/** What a query needs of the engines. */
export interface Matchers {
  readonly index: Index;
  readonly cpu: CpuEngine;
  choose(choice: EngineChoice, job: MatchJob): Promise<Choice>;
  /** Undefined if it is stopped. */
  match(
    engine: Engine,
    job: MatchJob,
    onProgress?: (soFar: SegmentMatches[]) => unknown,
  ): Promise<SegmentMatches[] | undefined>;
  /** The CPU takes over from a GPU that has failed. Any other error is thrown again. */
  afterFailure(engine: Engine, error: unknown): Choice;
}

type OnProgress = (finding: Finding) => unknown;

/** With more terms than this, or a regular expression, marking a window's rows can take long. */
const MOST_QUICK_TERMS = 8;

export class Query {
  readonly job: MatchJob;
  readonly superseded: AbortSignal | undefined;
  private readonly wanted: EngineChoice;
  private rowMaker: ((hit: Hit) => Row) | undefined;
  private choice: Choice | undefined;
  private lacksTotals: boolean;
  /** Set once the match has finished. */
  private matches: SegmentMatches[] | undefined;

  constructor(
    private readonly engines: Matchers,
    readonly tree: QueryNode,
    order: Order,
    { engine = 'cpu', superseded }: QueryOptions,
  ) {
    this.wanted = engine;
    this.superseded = superseded;
    this.job = { tree, order: orderFor(tree, order), window: NO_ROWS };
    this.lacksTotals =
      order.sort === 'size' || leavesOf(tree).some(({ kind }) => kind === 'folderSize');
  }

  get isStopped(): boolean {
    return this.superseded?.aborted ?? false;
  }

  async count(): Promise<number | undefined> {
    return (await this.window(NO_ROWS))?.count;
  }

  /** The first comes along with the match, which if slow reports what it has to `onProgress`. */
  async window(window: RowWindow, onProgress?: OnProgress): Promise<Finding | undefined> {
    if (this.lacksTotals && !(await this.addTotals())) return undefined;
    const choice = (this.choice ??= await this.engines.choose(this.wanted, this.job));
    try {
      const hits = await this.hitsIn(choice, window, onProgress);
      return hits && this.matches && this.finding(choice, this.matches, window, hits, true);
    } catch (error) {
      this.choice = this.engines.afterFailure(choice.engine, error);
      return this.window(window);
    }
  }

  /** Every row, a window at a time, with other messages let in between. Ends early if stopped. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Row[]> {
    for (let offset = 0; ; offset += MAX_WINDOW_ROWS) {
      if (offset > 0) await pause();
      const finding = await this.window({ offset, limit: MAX_WINDOW_ROWS });
      if (!finding?.hits.length) return;
      yield finding.makeRows();
    }
  }

  /** The first `most` matches in each segment, as bare ids: no rows are made, and none merged. */
  async entriesBySegment(
    most: (segment: Segment) => Promise<number>,
  ): Promise<{ segment: Segment; count: number; entries: Uint32Array }[] | undefined> {
    const held = await this.held();
    if (!held) return undefined;
    const pace = new Pace();
    const lists = [];
    for (const { segment, count } of held.matches.filter((each) => each.count > 0)) {
      const entries = new Uint32Array(Math.min(count, await most(segment)));
      for (let offset = 0; offset < entries.length; offset += MAX_WINDOW_ROWS) {
        if (pace.isDue) await pace.pause();
        if (this.isStopped) return undefined;
        const limit = Math.min(MAX_WINDOW_ROWS, entries.length - offset);
        const [hits] = await held.engine.select([{ segment, offset, limit }]);
        hits.forEach(({ entry }, index) => (entries[offset + index] = entry));
      }
      lists.push({ segment, count, entries });
    }
    return lists;
  }

  /** The entry's index among the matches, if it is one of them. */
  async placeOf(address: EntryAddress): Promise<number | undefined> {
    // Only the CPU can tell one entry's tier, and its search takes no round trips.
    const onCpu = this.onCpu();
    const held = await onCpu.held();
    return held && findPlace(this.engines.cpu, held.matches, onCpu.job.order, address);
  }

  /** Shows `visit` all the matches, a few thousand at a time and in no order. False if stopped. */
  async visitMatches(visit: (segment: Segment, entries: Uint32Array) => void): Promise<boolean> {
    const held = await this.onCpu().held();
    const pace = new Pace();
    for (const { segment } of held?.matches ?? []) {
      for (const entries of this.engines.cpu.matchesIn(segment)) {
        visit(segment, entries);
        if (pace.isDue) await pace.pause();
        if (this.isStopped) return false;
      }
    }
    return held !== undefined;
  }

  private onCpu(): Query {
    const { engines, tree, job, superseded } = this;
    const isOnCpu = this.wanted === 'cpu' || this.choice?.engine.kind === 'cpu';
    return isOnCpu ? this : new Query(engines, tree, job.order, { superseded });
  }

  /** A keystroke does not wait for the adding up, which goes on for the next query to use. */
  private async addTotals(): Promise<boolean> {
    const { superseded, engines, job } = this;
    const work = import('./with-totals.ts').then((part) => part.withTotals(engines.index, job));
    const completed = await (superseded ? unless(superseded, work) : work);
    Object.assign(job, completed);
    this.lacksTotals = !completed;
    return !this.lacksTotals;
  }

  /** The matches, and the engine that has them in hand. */
  private async held(): Promise<(Choice & { matches: SegmentMatches[] }) | undefined> {
    const isMatched = (await this.window(NO_ROWS)) !== undefined;
    const { choice, matches } = this;
    return isMatched && choice && matches ? { ...choice, matches } : undefined;
  }

  private async hitsIn(
    choice: Choice,
    window: RowWindow,
    onProgress: OnProgress | undefined,
  ): Promise<Hit[] | undefined> {
    if (this.isStopped) return undefined;
    const { job } = this;
    const { engine } = choice;
    if (this.matches && countOf(this.matches) === 0) return [];
    const compare = hitComparison(job.order);
    if (!this.matches || engine.lastJob !== job) {
      this.matches = undefined;
      job.window = firstWindow(window, this.engines.index.segments.length);
      const matches = await this.engines.match(engine, job, async (soFar) => {
        if (!onProgress) return;
        const hits = windowFromFirst(soFar, window, compare) ?? [];
        const finding = await this.finding(choice, soFar, window, hits, false);
        if (finding) await onProgress(finding);
      });
      if (!matches || this.isStopped) return undefined;
      this.matches = matches;
      const hits = windowFromFirst(matches, window, compare);
      if (hits) return hits;
    }
    return selectWindow(this.matches, window, compare, (each) => engine.select(each));
  }

  private async finding(
    { engine, fallback }: Choice,
    matches: SegmentMatches[],
    { offset }: RowWindow,
    hits: Hit[],
    done: boolean,
  ): Promise<Finding | undefined> {
    const makeRow = (hit: Hit): Row => (this.rowMaker ??= createRowMaker(this.tree))(hit);
    const terms = leavesOf(this.tree);
    const isSlow = terms.length > MOST_QUICK_TERMS || terms.some(({ kind }) => kind === 'regex');
    const rows: Row[] = [];
    for (const pace = new Pace(); isSlow && rows.length < hits.length;) {
      if (pace.isDue) await pace.pause();
      if (this.isStopped) return undefined;
      rows.push(makeRow(hits[rows.length]));
    }
    const makeRows = (): Row[] => (isSlow ? rows : hits.map(makeRow));
    return { count: countOf(matches), done, offset, hits, makeRows, engine: engine.kind, fallback };
  }
}

function countOf(matches: SegmentMatches[]): number {
  return matches.reduce((sum, { count }) => sum + count, 0);
}
