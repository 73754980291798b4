// Counts matching lines with WebAssembly SIMD. The calling thread works too, in short slices.
import { Scratch, type Heap } from '../../engine/cpu/heap.ts';
import { pause } from '../../engine/pause.ts';
import { CpuWorker, type CpuTask } from './cpu-task.ts';
import type { TextKernels } from './kernels.ts';
import type { Pattern } from './pattern.ts';
import type { ScanList } from './scan-list.ts';
import type { Threads } from './threads.ts';

/** With fewer units each, waking a thread costs more than it saves. */
const UNITS_PER_THREAD = 4;
const SLICE_MS = 4;

export class CpuScanner {
  private readonly tables: Scratch;

  constructor(
    private readonly heap: Heap,
    readonly kernels: TextKernels,
    private readonly threads: Threads,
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
    const helpers = helpersFor(list, isPlain);
    // For plain text, starting the others takes longer than the scan.
    if (!isPlain) this.threads.start(helpers);
    const replies = this.threads.ready.slice(0, helpers).map((thread) => thread.ask(task));
    try {
      const own = new CpuWorker(this.kernels, task);
      while (!signal.aborted && !own.work(performance.now() + SLICE_MS)) await pause();
    } finally {
      Atomics.store(this.heap.words(task.ticket, 1), 0, task.unitCount);
      // Until every thread has let go, the tables must not be reused.
      await Promise.all(replies);
    }
    const failure = (await Promise.all(replies)).find((reply) => reply.failure)?.failure;
    if (signal.aborted) return undefined;
    if (failure) throw new Error(failure);
    return patterns.map((_, index) =>
      this.heap.words(task.counts + 4 * index * list.length, list.length).slice(),
    );
  }

  /** Starts the threads that a further query over the list can use. */
  prepareFor(list: ScanList): void {
    this.threads.start(helpersFor(list, true));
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

function helpersFor({ units }: ScanList, isPlain: boolean): number {
  return Math.max(0, Math.floor((units.length - 1) / (isPlain ? UNITS_PER_THREAD : 1)) - 1);
}
