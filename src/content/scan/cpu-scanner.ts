// Counts matching lines with WebAssembly SIMD. The calling thread works too, in short slices.
import { Scratch, type Heap } from '../../engine/cpu/heap.ts';
import { pause } from '../../engine/pause.ts';
import { CpuWorker, type CpuTask } from './cpu-task.ts';
import type { Touch } from './touch.ts';
import { SCRATCH_BYTES, type KernelSetup, type TextKernels } from './kernels.ts';
import type { Pattern } from './pattern.ts';
import type { ScanList } from './scan-list.ts';

/** A thread gets its setup first. It answers that and each task once, with the error if any. */
export type ThreadMessage = KernelSetup | CpuTask | Touch;
export type ThreadReply = string | undefined;

const MOST_THREADS = 16;
/** With fewer units each, waking a thread costs more than it saves. */
const UNITS_PER_THREAD = 4;
const SLICE_MS = 4;
/** They help with the first reading. */
const EARLY_THREADS = 3;

class Thread {
  isReady = false;
  private settle: ((reply: ThreadReply) => void) | undefined;

  constructor(
    readonly worker: Worker,
    setup: KernelSetup,
  ) {
    worker.onmessage = ({ data }: MessageEvent<ThreadReply>) => this.settle?.(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.isReady = false;
      this.settle?.(event.message || 'A scanning thread failed.');
    };
    void this.ask(setup).then((failure) => (this.isReady = failure === undefined));
  }

  ask(message: ThreadMessage): Promise<ThreadReply> {
    this.worker.postMessage(message);
    return new Promise((settle) => (this.settle = settle));
  }
}

export class CpuScanner {
  private readonly threads: Thread[] = [];
  private readonly tables: Scratch;

  constructor(
    private readonly heap: Heap,
    readonly kernels: TextKernels,
    private readonly spawn: () => Worker,
  ) {
    this.tables = new Scratch(heap);
  }

  /** For each pattern, a count for each piece; undefined if aborted. One scan runs at a time. */
  async scan(
    list: ScanList,
    patterns: Pattern[],
    signal: AbortSignal,
  ): Promise<Uint32Array[] | undefined> {
    const task = this.place(list, patterns);
    const isPlain = patterns.every((pattern) => pattern.isPlain);
    const helpers = this.helpersFor(list, isPlain);
    // For plain text, starting the others takes longer than the scan.
    if (!isPlain) this.startThreads(helpers);
    const ready = this.threads.filter(({ isReady }) => isReady).slice(0, helpers);
    const replies = ready.map((thread) => thread.ask(task));
    try {
      const own = new CpuWorker(this.kernels, task);
      while (!signal.aborted && !own.work(performance.now() + SLICE_MS)) await pause();
    } finally {
      Atomics.store(this.heap.words(task.ticket, 1), 0, task.unitCount);
      // Until every thread has let go, the tables must not be reused.
      await Promise.all(replies);
    }
    const failure = (await Promise.all(replies)).find((reply) => reply !== undefined);
    if (signal.aborted) return undefined;
    if (failure) throw new Error(failure);
    return patterns.map((_, index) =>
      this.heap.words(task.counts + 4 * index * list.length, list.length).slice(),
    );
  }

  /** Starts the threads that a further query over the list can use. */
  prepareFor(list: ScanList): void {
    this.startThreads(this.helpersFor(list, true));
  }

  startEarlyThreads(): void {
    this.startThreads(Math.min(EARLY_THREADS, this.mostHelpers));
  }

  /** Has other threads make the system provide memory that is about to be written. */
  touch(from: number, to: number): void {
    // With fewer cores, they would take the one on which the browser reads.
    const threads = this.threads.length < EARLY_THREADS ? [] : this.threads.slice(0, EARLY_THREADS);
    threads.forEach(({ worker }, lane) => {
      worker.postMessage({ from, to, lane, lanes: threads.length } satisfies Touch);
    });
  }

  release(): void {
    for (const { worker } of this.threads.splice(0)) worker.terminate();
  }

  private get mostHelpers(): number {
    return this.heap.isShared ? Math.min(navigator.hardwareConcurrency, MOST_THREADS) - 1 : 0;
  }

  private helpersFor({ units }: ScanList, isPlain: boolean): number {
    const shares = Math.floor((units.length - 1) / (isPlain ? UNITS_PER_THREAD : 1));
    return Math.max(0, Math.min(this.mostHelpers, shares - 1));
  }

  private startThreads(count: number): void {
    while (this.threads.length < count) {
      const setup = { ...this.kernels.setup, scratch: this.heap.allocate(SCRATCH_BYTES) };
      this.threads.push(new Thread(this.spawn(), setup));
    }
  }

  private place({ extents, units, length }: ScanList, patterns: Pattern[]): CpuTask {
    const words = 1 + extents.length + units.length;
    const ticket = this.tables.reserve(4 * (words + patterns.length * length));
    const tables = this.heap.words(ticket, words);
    tables[0] = 0;
    tables.set(extents, 1);
    tables.set(units, 1 + extents.length);
    return {
      patterns,
      pieceCount: length,
      unitCount: units.length - 1,
      ticket,
      extents: ticket + 4,
      units: ticket + 4 * (1 + extents.length),
      counts: ticket + 4 * words,
    };
  }
}
