// One thread's instance of the kernels. Threads share a task by drawing chunks from one counter.
import type { SegmentLayout } from '../../index/layout.ts';
import type { RegexTerm } from '../../query/tree.ts';

export interface Kernels {
  bindJob(job: number, scratch: number): void;
  matchFolders(chunk: number): void;
  matchChunk(chunk: number): void;
  bindOrder(key: number, descending: boolean, standing: number): void;
  sortKey(entry: number): number;
  listMatches(chunk: number, grade: number, list: number): number;
  partition(list: number, count: number, pivot: number): number;
}

export interface ScannerSetup {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  scratch: number;
}

export interface RegexWork {
  terms: RegexTerm[];
  layout: SegmentLayout;
  base: number;
}

export interface Task {
  kernel: 'matchFolders' | 'matchChunk';
  job: number;
  chunks: number;
  /** The address of the next chunk's number, followed by a word for each chunk: 1 once finished. */
  tickets: number;
  regex: RegexWork | undefined;
}

export type RegexTest = (regex: number, entry: number) => boolean;

export class Scanner {
  readonly kernels: Kernels;
  private testRegex: RegexTest | undefined;

  constructor(private readonly setup: ScannerSetup) {
    const imports = {
      env: { memory: setup.memory },
      host: { testRegex: (regex: number, entry: number) => this.testRegex?.(regex, entry) },
    };
    this.kernels = new WebAssembly.Instance(setup.module, imports).exports as unknown as Kernels;
  }

  bind(job: number): void {
    this.kernels.bindJob(job, this.setup.scratch);
  }

  /** Loads what the task's regular expressions need; most queries need none of it. */
  async prepareRegex(regex: RegexWork): Promise<void> {
    const { createRegexTest } = await import('./regex-test.ts');
    this.testRegex = createRegexTest(regex, this.setup.memory);
  }

  /** Works until no chunk is left, and then returns true, or until the deadline. */
  work(task: Task, deadline = Infinity): boolean {
    const tickets = new Int32Array(this.setup.memory.buffer, task.tickets, task.chunks + 1);
    const kernel = this.kernels[task.kernel];
    this.bind(task.job);
    do {
      const chunk = Atomics.add(tickets, 0, 1);
      if (chunk >= task.chunks) return true;
      kernel(chunk);
      Atomics.store(tickets, 1 + chunk, 1);
    } while (deadline === Infinity || performance.now() < deadline);
    return false;
  }
}
