// A scan as each thread sees it. Threads share it by drawing units of pieces from one counter.
import { EXTENT_WORDS } from './format.ts';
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
    const { kernels, task } = this;
    const ticket = kernels.words(task.ticket, 1);
    const units = kernels.words(task.units, task.unitCount + 1);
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
    const extents = kernels.words(task.extents, EXTENT_WORDS * task.pieceCount);
    const counts = kernels.words(countsAt, task.pieceCount);
    for (let piece = from; piece < to; piece++) {
      const [address, length, rareCases] = extents.subarray(EXTENT_WORDS * piece);
      counts[piece] = matcher.count({ address, length, hasRareCase: rareCases > 0 });
    }
  }
}
