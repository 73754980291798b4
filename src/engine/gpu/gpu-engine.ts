// Matches, counts, ranks and cuts the window on the GPU: one submit and one read-back for
// an ordinary query.
import { ENTRY_BITS, ENTRY_MASK } from '../../index/format.ts';
import type { Segment } from '../../index/segment.ts';
import { MAX_WINDOW_ROWS } from '../window.ts';
import {
  Engine,
  type Collector,
  type EngineReport,
  type MatchJob,
  type SegmentMatches,
  type SegmentWindow,
} from '../engine.ts';
import { orderWithin, type Hit, type QueryOrder } from '../order.ts';
import { FOLDER_SCRATCH_WORDS } from '../plan/plan-writer.ts';
import { ColumnOrders } from './column-orders.ts';
import { GpuSegment } from './gpu-segment.ts';
import { adapterName } from '../../runtime/gpu/adapter.ts';
import { Gpu, GrowingBuffer } from '../../runtime/gpu/gpu.ts';
import { buildOrderKernels, type OrderKernels } from './kernels.ts';
import { Matcher } from './matcher.ts';
import { Selector } from './selector.ts';
import { recordInSlices, stepsOf } from './slices.ts';
import { Recording, Submitter } from '../../runtime/gpu/submission.ts';

export interface GpuOptions {
  folderScratchWords?: number;
}

/** Tens of milliseconds of work, for a software adapter and for a modest GPU. */
const SLICE_STEPS = { software: 2 ** 19, hardware: 2 ** 26 };
/** Up to this, about a dozen terms, a query is never cut, however large the index. */
const ORDINARY_STEPS_PER_ENTRY = 24;

class Stopper {
  isStopped = false;
  private readonly stopped = Promise.withResolvers<undefined>();

  stop(): void {
    this.isStopped = true;
    this.stopped.resolve(undefined);
  }

  /** Undefined as soon as it is stopped. */
  race<T>(work: Promise<T>): Promise<T | undefined> {
    return Promise.race([this.stopped.promise, work]);
  }
}

export class GpuEngine extends Engine<GpuSegment> {
  readonly kind = 'gpu';
  readonly submitter: Submitter;
  /** A match of more steps than this is long: it may be cut, and is not waited for once stopped. */
  sliceSteps: number;
  /** Set until the GPU has let go of a long match, stopped or not. */
  longWork: Promise<unknown> | undefined;
  private readonly selector: Selector;
  private readonly orders: ColumnOrders;
  private readonly results: GrowingBuffer;
  private stopper = new Stopper();

  static create(adapter: GPUAdapter, options: GpuOptions = {}): Promise<GpuEngine> {
    return Gpu.openFor(adapter, async (gpu) => {
      const matcher = new Matcher(gpu, options.folderScratchWords ?? FOLDER_SCRATCH_WORDS);
      const [kernels] = await Promise.all([buildOrderKernels(gpu), matcher.kernelsFor(1, false)]);
      // Near matches are shown unasked, and several long words make a long phrase.
      if (!gpu.isSoftware)
        void Promise.allSettled([matcher.kernelsFor(1, true), matcher.kernelsFor(2, false)]);
      return new GpuEngine(adapter, gpu, matcher, kernels);
    });
  }

  private constructor(
    private readonly adapter: GPUAdapter,
    readonly gpu: Gpu,
    private readonly matcher: Matcher,
    readonly kernels: OrderKernels,
  ) {
    super();
    this.sliceSteps = gpu.isSoftware ? SLICE_STEPS.software : SLICE_STEPS.hardware;
    this.submitter = new Submitter(gpu);
    this.selector = new Selector(gpu, kernels);
    this.orders = new ColumnOrders(gpu, kernels);
    this.results = new GrowingBuffer(gpu, 'results');
  }

  get isBusy(): boolean {
    return this.longWork !== undefined;
  }

  async match(job: MatchJob, collect: Collector): Promise<boolean> {
    const stopper = (this.stopper = new Stopper());
    if (this.longWork) await stopper.race(this.longWork);
    if (stopper.isStopped) return false;
    const { tree, order } = job;
    const unanswered = this.beginMatch(job);
    const plan = this.matcher.plan([...unanswered.keys()], tree, order);
    // Compiling can take seconds, and the next query may need none of it.
    const kernels = await stopper.race(this.matcher.kernelsFor(plan.widestTerm, plan.hasNearTerms));
    if (!kernels) return false;
    const passes = this.matcher.passes(plan, kernels);
    const steps = stepsOf(passes);
    const entries = this.segments().reduce((sum, { layout }) => sum + layout.entries, 0);
    const isOrdinary = steps <= ORDINARY_STEPS_PER_ENTRY * entries;
    const slices = recordInSlices(passes, isOrdinary ? Infinity : this.sliceSteps);
    // Selecting a window may have to sort every entry first.
    const isLong = steps + entries > this.sliceSteps;
    if (!isLong) await stopper.race(pipelinesOf(slices));
    if (stopper.isStopped) return false;

    const work = this.submitSlices(slices, job, stopper);
    const matches = await (isLong ? stopper.race(this.watch(work)) : work);
    if (!matches || stopper.isStopped) return false;
    for (const [resident, question] of unanswered) this.noteAnswered(resident, question);
    for (const { segment, count } of matches) this.noteProgress(segment, { done: true, count });
    collect(matches, true);
    return true;
  }

  async select(windows: SegmentWindow[]): Promise<Hit[][]> {
    if (!this.lastJob) return windows.map(() => []);
    const matches = await this.submitWindows(new Recording(), windows, this.lastJob.order);
    return matches.map(({ hits }) => hits);
  }

  /** Submitted work cannot be called back, so its result is dropped and no more is sent. */
  stop(): void {
    this.stopper.stop();
  }

  memoryBytes(): number {
    return this.gpu.allocatedBytes;
  }

  release(): void {
    this.clearAllCaches();
    this.gpu.close();
  }

  override clearAllCaches(): void {
    super.clearAllCaches();
    this.matcher.releaseScratch();
  }

  protected describe(): Pick<EngineReport, 'available' | 'device' | 'software'> {
    return {
      available: this.gpu.failure === undefined,
      device: adapterName(this.adapter),
      software: this.gpu.isSoftware,
    };
  }

  protected async load(segment: Segment): Promise<GpuSegment> {
    const resident = await GpuSegment.upload(this.gpu, segment);
    this.matcher.prepareFor(resident);
    return resident;
  }

  protected unload(resident: GpuSegment): void {
    this.orders.forget(resident);
    resident.release();
  }

  protected refreshFlags(resident: GpuSegment, entries: number[]): void {
    resident.uploadFlags(entries);
    resident.answered = undefined;
  }

  /** Nobody may be waiting for the work when it fails, so the failure is left with the device. */
  private watch<T>(work: Promise<T>): Promise<T> {
    const watched = work.finally(() => (this.longWork = undefined));
    this.longWork = watched.catch((error: unknown) => (this.gpu.failure ??= String(error)));
    return watched;
  }

  private async submitSlices(
    slices: Recording[],
    { order, window, only }: MatchJob,
    stopper: Stopper,
  ): Promise<SegmentMatches[] | undefined> {
    await pipelinesOf(slices);
    for (const slice of slices.slice(0, -1)) {
      if (!stopper.isStopped) await this.submitter.submit(slice, this.results.reserve(4), 1);
    }
    if (stopper.isStopped) return undefined;
    const windows = this.residentsFor({ only }).map(({ segment }) => ({ ...window, segment }));
    return this.submitWindows(slices[slices.length - 1], windows, order);
  }

  private async submitWindows(
    recording: Recording,
    windows: SegmentWindow[],
    order: QueryOrder,
  ): Promise<SegmentMatches[]> {
    if (windows.length === 0) return [];
    if (windows.some(({ limit }) => limit > MAX_WINDOW_ROWS)) {
      throw new RangeError(`A window holds at most ${MAX_WINDOW_ROWS} rows.`);
    }
    const stride = 1 + Math.max(...windows.map(({ limit }) => limit));
    const words = stride * windows.length;
    const results = this.results.reserve(Math.max(4 * words, 2 ** 14));
    for (const [index, { segment, offset, limit }] of windows.entries()) {
      const resident = this.residentOf(segment);
      const within = orderWithin(segment, order);
      this.selector.recordWindow(recording, {
        offset: Math.min(offset, segment.layout.entries),
        limit,
        resident,
        ranks: this.orders.ranksOf(recording, resident, within),
        reversed: within.reversed,
        results,
        resultAt: index * stride,
      });
    }
    const output = await this.submitter.submit(recording, results, words);
    return windows.map(({ segment, offset, limit }, index) => {
      const count = output[index * stride];
      const rows = Math.max(0, Math.min(limit, count - offset));
      const hits = Array.from(output.subarray(index * stride + 1).subarray(0, rows), (item) => ({
        segment,
        entry: item & ENTRY_MASK,
        tier: item >>> ENTRY_BITS,
      }));
      return { segment, count, hits };
    });
  }
}

function pipelinesOf(slices: Recording[]): Promise<unknown> {
  const used = new Set(slices.flatMap(({ dispatches }) => dispatches.map(({ kernel }) => kernel)));
  return Promise.all([...used].map((kernel) => kernel.pipeline()));
}
