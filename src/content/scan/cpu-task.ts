// A scan as each thread sees it. Threads share it by drawing units of pieces from one counter.
import type { TextKernels } from './kernels.ts';
import { LineMatcher } from './line-matcher.ts';
import type { Pattern } from './pattern.ts';

export interface CpuTask {
  patterns: Pattern[];
  pieceCount: number;
  unitCount: number;
  // Addresses: of the next unit's number, of the ScanList's tables, and of each pattern's counts.
  ticket: number;
  extents: number;
  units: number;
  counts: number;
}

export class CpuWorker {
  private readonly matchers: LineMatcher[];

  constructor(
    private readonly kernels: TextKernels,
    private readonly task: CpuTask,
  ) {
    this.matchers = task.patterns.map((pattern) => new LineMatcher(kernels, pattern));
  }

  /** Works until no unit is left, and then returns true, or until the deadline. */
  work(deadline = Infinity): boolean {
    const { task } = this;
    const ticket = this.words(task.ticket, 1);
    const units = this.words(task.units, task.unitCount + 1);
    do {
      const unit = Atomics.add(ticket, 0, 1);
      if (unit >= task.unitCount) return true;
      for (const [index, matcher] of this.matchers.entries()) {
        const counts = task.counts + 4 * index * task.pieceCount;
        this.count(matcher, counts, units[unit], units[unit + 1]);
      }
    } while (deadline === Infinity || performance.now() < deadline);
    return false;
  }

  private count(matcher: LineMatcher, countsAt: number, from: number, to: number): void {
    const { kernels, task } = this;
    const { isPlain, needles } = matcher.pattern;
    if (isPlain && needles) {
      return kernels.exports.countPieces(kernels.hold(needles), task.extents, countsAt, from, to);
    }
    const extents = this.words(task.extents, 2 * task.pieceCount);
    const counts = this.words(countsAt, task.pieceCount);
    for (let piece = from; piece < to; piece++) {
      counts[piece] = matcher.count({
        address: extents[2 * piece],
        length: extents[2 * piece + 1],
      });
    }
  }

  private words(address: number, length: number): Uint32Array {
    return new Uint32Array(this.kernels.setup.memory.buffer, address, length);
  }
}
