// Matches with WebAssembly SIMD on a pool of threads, in the very memory that holds the index.
import type { SegmentLayout } from '../../index/layout.ts';
import { Segment } from '../../index/segment.ts';
import { characterTables } from '../../text/characters.ts';
import {
  Engine,
  type Collector,
  type EngineReport,
  type MatchJob,
  type SegmentMatches,
  type SegmentWindow,
} from '../engine.ts';
import { orderWithin, type Hit, type SegmentOrder } from '../order.ts';
import { bind } from '../plan/bind.ts';
import { FOLDER_SCRATCH_WORDS, PlanWriter, folderRounds, type Plan } from '../plan/plan-writer.ts';
import type { StandingTable } from '../standing.ts';
import sharedKernelsUrl from './generated/shared.wasm?url&no-inline';
import singleKernelsUrl from './generated/single.wasm?url&no-inline';
import { Heap, Scratch } from './heap.ts';
import { CHUNK_SIZE, TALLY_WORDS } from './job-format.ts';
import { jobWords } from './job.ts';
import { ScanPool, ThreadLost } from './pool.ts';
import type { Kernels } from './scanner.ts';
import { Selection } from './selection.ts';

export interface CpuOptions {
  spawnScanner(): Worker;
  threads?: number;
  sharedMemory?: boolean;
  folderScratchWords?: number;
}

interface CpuResident {
  segment: Segment;
  chunks: number;
  grades: number;
  tallies: number;
  job: Scratch;
  list: Scratch;
  standing: Scratch;
  heldStanding: StandingTable | undefined;
  /** Of the last match, once it has reached this segment. */
  selection: Selection | undefined;
}

const MOST_THREADS = 16;
/** A match that takes longer than this shows what it has found so far. */
const REPORT_EVERY_MS = 100;

export class CpuEngine extends Engine<CpuResident> {
  readonly kind = 'cpu';
  private readonly pool: ScanPool;
  private readonly tables: { characters: number; readings: number };
  private readonly plan: Scratch;
  private readonly folderStates: Scratch;
  private readonly folderMarks: Scratch;
  private isStopped = false;

  static async create(options: CpuOptions): Promise<CpuEngine> {
    const heap = new Heap(options.sharedMemory);
    const response = await fetch(heap.isShared ? sharedKernelsUrl : singleKernelsUrl);
    // Streaming compilation would need the right media type, which not every static host sends.
    return new CpuEngine(heap, await WebAssembly.compile(await response.arrayBuffer()), options);
  }

  private constructor(
    private readonly heap: Heap,
    module: WebAssembly.Module,
    private readonly options: CpuOptions,
  ) {
    super();
    const threads = options.threads ?? Math.min(navigator.hardwareConcurrency, MOST_THREADS);
    this.pool = new ScanPool(heap, module, options.spawnScanner, threads);
    const { characters, readings } = characterTables();
    this.tables = { characters: heap.copyIn(characters), readings: heap.copyIn(readings) };
    this.plan = new Scratch(heap);
    this.folderStates = new Scratch(heap);
    this.folderMarks = new Scratch(heap);
  }

  /** Room for a segment where the kernels can read it. Only such segments may enter a cache. */
  allocate(layout: SegmentLayout): Segment {
    void this.pool.prepareFor(chunksOf(layout.entries));
    return new Segment(layout, this.heap.memory, this.heap.allocate(layout.byteLength));
  }

  free(segment: Segment): void {
    this.heap.free(segment.base);
  }

  async match(job: MatchJob, collect: Collector): Promise<boolean> {
    this.isStopped = false;
    for (let losses = 0; ; losses++) {
      try {
        return await this.matchOnce(job, collect);
      } catch (error) {
        if (!(error instanceof ThreadLost) || losses === MOST_THREADS) throw error;
      }
    }
  }

  private async matchOnce(job: MatchJob, collect: Collector): Promise<boolean> {
    this.beginProgress();
    const residents = this.residents();
    const writer = new PlanWriter();
    const ranks = job.order.sort === 'relevance';
    const programs = residents.map((each) =>
      writer.program(bind(job.tree, each.segment, writer, ranks)),
    );
    const plan = writer.finish();
    for (const resident of residents) resident.selection = undefined;

    let lastReport = performance.now();
    for (const [index, resident] of residents.entries()) {
      const order = orderWithin(resident.segment, job.order);
      await this.matchSegment(resident, plan, programs[index], (isFinished) => {
        if (performance.now() - lastReport < REPORT_EVERY_MS) return;
        this.keepMatches(resident, order, isFinished);
        collect(this.matchesSoFar(job), false);
        lastReport = performance.now();
      });
      if (this.isStopped) return false;
      this.keepMatches(resident, order);
    }
    collect(this.matchesSoFar(job), true);
    return true;
  }

  async select(windows: SegmentWindow[]): Promise<Hit[][]> {
    return windows.map((window) => this.residentOf(window.segment).selection?.window(window) ?? []);
  }

  stop(): void {
    this.isStopped = true;
    this.pool.stop();
  }

  memoryBytes(): number {
    return this.heap.usedBytes;
  }

  release(): void {
    this.clearAllCaches();
    this.pool.release();
    for (const scratch of [this.plan, this.folderStates, this.folderMarks]) scratch.release();
    for (const address of Object.values(this.tables)) this.heap.free(address);
  }

  protected describe(): Pick<EngineReport, 'available' | 'device' | 'software'> {
    return { available: true, device: String(this.pool.threads), software: false };
  }

  protected async load(segment: Segment): Promise<CpuResident> {
    const { heap } = this;
    const chunks = chunksOf(segment.layout.entries);
    return {
      segment,
      chunks,
      grades: heap.allocate(chunks * CHUNK_SIZE),
      tallies: heap.allocate(4 * chunks * TALLY_WORDS),
      job: new Scratch(heap),
      list: new Scratch(heap),
      standing: new Scratch(heap),
      heldStanding: undefined,
      selection: undefined,
    };
  }

  protected unload({ grades, tallies, job, list, standing }: CpuResident): void {
    for (const address of [grades, tallies]) this.heap.free(address);
    for (const scratch of [job, list, standing]) scratch.release();
  }

  /** The kernels read the segment's own flags. */
  protected refreshFlags(): void {}

  private async matchSegment(
    resident: CpuResident,
    plan: Plan,
    program: number,
    onPause: (isFinished: (chunk: number) => boolean) => void,
  ): Promise<void> {
    const { segment, chunks, grades, tallies } = resident;
    const { layout, base } = segment;
    const scratchWords = this.options.folderScratchWords ?? FOLDER_SCRATCH_WORDS;
    const rounds = folderRounds(plan, layout.folders, scratchWords);
    const addresses = {
      ...this.tables,
      grades,
      tallies,
      plan: this.plan.hold(plan.words),
      folderStates: this.folderStates.reserve(4 * rounds[0].count * plan.folderWords),
      folderMarks: this.folderMarks.reserve(
        (chunksOf(rounds[0].count) * CHUNK_SIZE * plan.folderWords) / 8,
      ),
    };
    const regex = plan.regexes.length > 0 ? { terms: plan.regexes, layout, base } : undefined;
    const ignorePause = (): void => {};
    this.heap.words(tallies, chunks * TALLY_WORDS).fill(0);
    for (const round of rounds) {
      const job = resident.job.hold(jobWords(segment, addresses, plan, program, round));
      if (plan.folderWords > 0 && !this.isStopped) {
        const folders = { job, chunks: chunksOf(round.count), regex: undefined };
        await this.pool.run({ kernel: 'matchFolders', ...folders }, ignorePause);
      }
      if (this.isStopped) return;
      await this.pool.run({ kernel: 'matchChunk', job, chunks, regex }, onPause);
    }
  }

  /** Without `isFinished`, the whole segment is done. */
  private keepMatches(
    resident: CpuResident,
    order: SegmentOrder,
    isFinished?: (chunk: number) => boolean,
  ): void {
    const { segment, chunks, grades, list } = resident;
    const unfinished = isFinished ? [...Array(chunks).keys()].filter((c) => !isFinished(c)) : [];
    const tallies = this.heap.words(resident.tallies, chunks * TALLY_WORDS).slice();
    for (const chunk of unfinished) tallies.fill(0, chunk * TALLY_WORDS, (chunk + 1) * TALLY_WORDS);
    const bind = (): Kernels => this.bindOrder(resident, order);
    resident.selection = new Selection(this.heap, { segment, order, grades, tallies, list, bind });
    this.noteProgress(segment, { done: !isFinished, count: resident.selection.count });
  }

  private bindOrder(resident: CpuResident, { key, descending, standing }: SegmentOrder): Kernels {
    if (standing && standing !== resident.heldStanding) resident.standing.hold(standing);
    resident.heldStanding = standing ?? resident.heldStanding;
    const { scanner } = this.pool;
    scanner.bind(resident.job.reserve(0));
    scanner.kernels.bindOrder(key ?? 0, descending, resident.standing.reserve(0));
    return scanner.kernels;
  }

  private matchesSoFar({ window }: MatchJob): SegmentMatches[] {
    return this.residents().map(({ segment, selection }) => ({
      segment,
      count: selection?.count ?? 0,
      hits: selection?.window(window) ?? [],
    }));
  }
}

function chunksOf(count: number): number {
  return Math.ceil(count / CHUNK_SIZE);
}
