// Matches with WebAssembly SIMD on a pool of threads, in the very memory that holds the index.
import type { Copier } from '../../index/index.ts';
import type { SegmentLayout } from '../../index/layout.ts';
import type { Segment } from '../../index/segment.ts';
import { NO_MATCH } from '../../query/grade.ts';
import { characterTables } from '../../text/characters.ts';
import {
  Engine,
  type Collector,
  type EngineReport,
  type MatchJob,
  type Resident,
  type SegmentMatches,
  type SegmentWindow,
} from '../engine.ts';
import { orderWithin, type Hit, type SegmentOrder } from '../order.ts';
import { Pace } from '../../runtime/pause.ts';
import { bind } from '../plan/bind.ts';
import { FOLDER_SCRATCH_WORDS, PlanWriter, folderRounds, type Plan } from '../plan/plan-writer.ts';
import { blocksOf } from '../plan/condition.ts';
import { Scratch, type Heap } from '../../runtime/heap.ts';
import { despiteLostThreads, type PoolOptions } from '../../runtime/thread-pool.ts';
import { HeldWords } from './held-words.ts';
import { CHUNK_SIZE, TALLY_COUNT, TALLY_WORDS } from './job-format.ts';
import { jobWords, type Program } from './job.ts';
import type { Kernels } from './scanner.ts';
import { Selection } from './selection.ts';
import { SharedScanner } from './shared-scanner.ts';
import { Standings } from './standings.ts';
import { Verdicts } from './verdicts.ts';

export interface CpuOptions extends PoolOptions {
  folderScratchWords?: number;
}

interface CpuResident extends Resident {
  chunks: number;
  grades: number;
  tallies: number;
  verdicts: Verdicts;
  job: Scratch;
  list: Scratch;
  standings: Standings;
  folderKeys: HeldWords;
  /** Of the last match, once it has reached this segment. */
  selection: Selection | undefined;
}

/** A match that takes longer than this shows what it has found so far. */
const REPORT_EVERY_MS = 100;

export class CpuEngine extends Engine<CpuResident> {
  readonly kind = 'cpu';
  private readonly tables: { characters: number; readings: number };
  private readonly plan: Scratch;
  private readonly folderStates: Scratch;
  private readonly folderMarks: Scratch;
  private isStopped = false;

  /** Only segments in `heap` may enter its caches. */
  static async create(heap: Heap, options: CpuOptions): Promise<CpuEngine> {
    return new CpuEngine(heap, await SharedScanner.open(heap, options), options);
  }

  private constructor(
    private readonly heap: Heap,
    private readonly scanner: SharedScanner,
    private readonly options: CpuOptions,
  ) {
    super();
    const { characters, readings } = characterTables();
    this.tables = { characters: heap.copyIn(characters), readings: heap.copyIn(readings) };
    this.plan = new Scratch(heap);
    this.folderStates = new Scratch(heap);
    this.folderMarks = new Scratch(heap);
  }

  /** Starts the threads that a segment of this size can use. */
  prepareFor({ entries }: SegmentLayout): void {
    this.scanner.prepareFor(chunksOf(entries));
  }

  /** While a segment is being filled they have little else to do. */
  copiers(): Copier[] {
    return this.scanner.pool.ready(Infinity);
  }

  match(job: MatchJob, collect: Collector): Promise<boolean> {
    this.isStopped = false;
    return despiteLostThreads(() => this.matchOnce(job, collect));
  }

  private async matchOnce(job: MatchJob, collect: Collector): Promise<boolean> {
    const pace = new Pace();
    const unanswered = this.beginMatch(job);
    const writer = new PlanWriter();
    const works = [...unanswered].map(([resident, question]) => {
      const condition = bind(job.tree, resident.segment, writer, job.order.ranks);
      const blocks = blocksOf(condition, resident.segment);
      const program = {
        at: writer.program(condition, resident.segment),
        blocks: blocks && writer.append(blocks),
        composed: writer.composedNames(resident.segment),
      };
      return { resident, question, program };
    });
    const plan = writer.finish();
    this.plan.hold(plan.words);
    for (const resident of this.residentsFor(job)) {
      if (unanswered.has(resident)) resident.selection = undefined;
      else this.reuseMatches(resident, orderWithin(resident.segment, job.order));
    }

    let reportAt = performance.now() + REPORT_EVERY_MS;
    for (const { resident, question, program } of works) {
      const order = orderWithin(resident.segment, job.order);
      resident.standings.prepare(order);
      await this.matchSegment(resident, plan, program, pace, async (isFinished) => {
        const start = performance.now();
        if (start < reportAt) return;
        this.keepMatches(resident, order, isFinished);
        await collect(this.matchesSoFar(job), false);
        // Rows that are slow to mark must not take most of the time.
        const end = performance.now();
        reportAt = end + Math.max(REPORT_EVERY_MS, 4 * (end - start));
      });
      if (this.isStopped) return false;
      this.noteAnswered(resident, question);
      this.keepMatches(resident, order);
    }
    collect(this.matchesSoFar(job), true);
    return true;
  }

  async select(windows: SegmentWindow[]): Promise<Hit[][]> {
    return windows.map((window) => this.residentOf(window.segment).selection?.window(window) ?? []);
  }

  /** The entry as the last finished match has it, if it is one of the matches. */
  hitOf(segment: Segment, entry: number): Hit | undefined {
    return this.residentOf(segment).selection?.hitOf(entry);
  }

  /** The last finished match's entries in a segment, a chunk at a time. */
  matchesIn(segment: Segment): Iterable<Uint32Array> {
    return this.residentOf(segment).selection?.byChunk() ?? [];
  }

  stop(): void {
    this.isStopped = true;
    this.scanner.pool.stop();
  }

  override forgetMatches(): void {
    super.forgetMatches();
    for (const { verdicts } of this.residents()) verdicts.release();
  }

  memoryBytes(): number {
    return this.heap.usedBytes;
  }

  release(): void {
    this.clearAllCaches();
    this.scanner.pool.release();
    for (const scratch of [this.plan, this.folderStates, this.folderMarks]) scratch.release();
    for (const address of Object.values(this.tables)) this.heap.free(address);
  }

  protected describe(): Pick<EngineReport, 'available' | 'device' | 'software'> {
    return { available: true, device: String(this.scanner.pool.threads), software: false };
  }

  protected async load(segment: Segment): Promise<CpuResident> {
    const { heap } = this;
    const chunks = chunksOf(segment.layout.entries);
    return {
      segment,
      chunks,
      grades: heap.allocate(chunks * CHUNK_SIZE),
      tallies: heap.allocate(4 * chunks * TALLY_WORDS),
      answered: undefined,
      verdicts: new Verdicts(heap, chunks),
      job: new Scratch(heap),
      list: new Scratch(heap),
      standings: new Standings(heap, chunks),
      folderKeys: new HeldWords(heap),
      selection: undefined,
    };
  }

  protected unload(resident: CpuResident): void {
    const { grades, tallies, verdicts, job, list, standings, folderKeys } = resident;
    for (const address of [grades, tallies]) this.heap.free(address);
    for (const scratch of [verdicts, job, list, standings, folderKeys]) scratch.release();
  }

  /** The kernels read the segment's own flags, so only the matches that are kept need mending. */
  protected refreshFlags(resident: CpuResident, entries: number[]): void {
    if (!resident.answered) return;
    const grades = this.heap.bytes(resident.grades, resident.chunks * CHUNK_SIZE);
    const tallies = this.heap.words(resident.tallies, resident.chunks * TALLY_WORDS);
    for (const entry of entries) {
      const tally = Math.floor(entry / CHUNK_SIZE) * TALLY_WORDS;
      if (tallies[tally + TALLY_COUNT] === 0 || grades[entry] === NO_MATCH) continue;
      tallies[tally + TALLY_COUNT]--;
      grades[entry] = NO_MATCH;
      resident.selection = undefined;
    }
  }

  private async matchSegment(
    resident: CpuResident,
    plan: Plan,
    program: Program,
    pace: Pace,
    onPause: (isFinished: (chunk: number) => boolean) => Promise<void>,
  ): Promise<void> {
    const { segment, chunks, grades, tallies } = resident;
    const { layout, base } = segment;
    const scratchWords = this.options.folderScratchWords ?? FOLDER_SCRATCH_WORDS;
    const rounds = folderRounds(plan, layout.folders, scratchWords);
    const addresses = {
      ...this.tables,
      grades,
      tallies,
      plan: this.plan.reserve(0),
      blocks: program.blocks === undefined ? 0 : this.plan.reserve(0) + 4 * program.blocks,
      standings: resident.standings.address,
      verdicts: resident.verdicts.of(plan.regexes),
      folderStates: this.folderStates.reserve(4 * rounds[0].count * plan.folderWords),
      folderMarks: this.folderMarks.reserve(
        (chunksOf(rounds[0].count) * CHUNK_SIZE * plan.folderWords) / 8,
      ),
    };
    const regex = plan.regexes.length > 0 ? { terms: plan.regexes, layout, base } : undefined;
    this.heap.words(tallies, chunks * TALLY_WORDS).fill(0);
    for (const round of rounds) {
      const job = resident.job.hold(jobWords(segment, addresses, plan, program, round));
      if (plan.folderWords > 0 && !this.isStopped) {
        const folders = { job, units: chunksOf(round.count), regex: undefined };
        await this.scanner.run({ kernel: 'matchFolders', ...folders }, pace);
      }
      if (this.isStopped) return;
      await this.scanner.run({ kernel: 'matchChunk', job, units: chunks, regex }, pace, onPause);
    }
  }

  private reuseMatches(resident: CpuResident, order: SegmentOrder): void {
    const { segment, selection } = resident;
    if (selection?.isIn(order)) this.noteProgress(segment, { done: true, count: selection.count });
    else this.keepMatches(resident, order);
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

  private bindOrder(resident: CpuResident, order: SegmentOrder): Kernels {
    const { key = 0, descending, ties = 0, hasTiers = false } = order;
    const { scanner } = this;
    resident.standings.prepare(order);
    const folderKeys = resident.folderKeys.addressOf(order.folderKeys);
    scanner.bind(resident.job.reserve(0));
    scanner.kernels.bindOrder(key, descending, ties, hasTiers, folderKeys);
    return scanner.kernels;
  }

  private matchesSoFar({ window, only }: MatchJob): SegmentMatches[] {
    return this.residentsFor({ only }).map(({ segment, selection }) => ({
      segment,
      count: selection?.count ?? 0,
      hits: selection?.window(window) ?? [],
    }));
  }
}

function chunksOf(count: number): number {
  return Math.ceil(count / CHUNK_SIZE);
}
