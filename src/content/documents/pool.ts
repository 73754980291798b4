// The extraction workers. Each has one file at a time, so ending one that hangs costs that file alone.
import { wrap, type Remote } from 'comlink';
import { spawn, WorkerGone, type Spawned } from '../../runtime/spawn.ts';
import { toPosted, type PostedFile } from '../../volumes/posted-file.ts';
import type { VolumeFile } from '../../volumes/volume-file.ts';
import { DOCUMENT_LIMITS } from '../extract/limits.ts';
import type { Extracted, ReadingOptions } from './read-document.ts';

/** As a value, since Comlink would not bring a thrown DOMException across. */
interface Failed {
  error: DOMException;
}

export interface ExtractionSurface {
  /** Answers once the worker has started. */
  greet(): void;
  read(file: PostedFile, options: ReadingOptions): Promise<Extracted | Failed>;
}

/** The most urgent first. */
const URGENCIES = ['preview', 'search', 'ahead'] as const;
export type Urgency = (typeof URGENCIES)[number];

export interface Need {
  urgency: Urgency;
  /** Asked again while it waits for a worker. */
  isWanted(): boolean;
  /** Called if it is not, while the file still waits, be it only for the sake of others. */
  onUnwanted?(): void;
}

interface Job {
  file: VolumeFile;
  chosenEncoding: string | undefined;
  /** More may join while it waits. */
  needs: Need[];
  settle(result: Promise<Extracted | undefined> | undefined): void;
  /** For which it has been read. */
  ticks: number;
  /** Ends its worker. */
  giveUp?(): void;
}

interface Extraction extends Spawned {
  remote: Remote<ExtractionSurface>;
  started: Promise<void>;
}

const MOST_WORKERS = 8;
/** A parser's memory never shrinks, so workers with nothing to do are ended. */
const IDLE_MS = 10_000;
const TICK_MS = 250;
/** A file that has taken this long may be hanging, and another worker is started beside it. */
const SLOW_TICKS = 5000 / TICK_MS;

/** Undefined if nobody wants it any more. */
function urgencyOf({ needs }: Job): Urgency | undefined {
  return URGENCIES.find((each) => needs.some((need) => need.urgency === each && need.isWanted()));
}

export class ExtractionPool {
  /** While it says so, nothing is begun for reading ahead. */
  holdsBack: () => boolean = () => false;
  private waiting: Job[] = [];
  private readonly running = new Set<Job>();
  private readonly idle: Extraction[] = [];
  private readonly all = new Set<Extraction>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly script: string,
    private readonly limits = DOCUMENT_LIMITS,
    private readonly size = Math.min(MOST_WORKERS, navigator.hardwareConcurrency),
  ) {}

  /** Undefined if it was no longer wanted. Rejects only for what is no fault of the file's. */
  read(
    file: VolumeFile,
    chosenEncoding: string | undefined,
    needs: Need[],
  ): Promise<Extracted | undefined> {
    return new Promise((settle) => {
      this.waiting.push({ file, chosenEncoding, needs, settle, ticks: 0 });
      this.dispatch();
    });
  }

  /** To be called when a need has changed. */
  dispatch(): void {
    for (const need of this.waiting.flatMap(({ needs }) => needs)) {
      if (!need.isWanted()) need.onUnwanted?.();
    }
    const unwanted = this.waiting.filter((job) => !urgencyOf(job));
    this.waiting = this.waiting.filter((job) => !unwanted.includes(job));
    for (const { settle } of unwanted) settle(undefined);
    this.makeRoomForPreview();
    for (let job; (job = this.mostUrgent()) && this.hasRoomFor(job);) {
      this.waiting.splice(this.waiting.indexOf(job), 1);
      job.settle(this.run(job));
    }
    clearTimeout(this.timer);
    this.timer =
      this.waiting.length > 0
        ? setTimeout(() => this.dispatch(), TICK_MS)
        : setTimeout(() => this.idle.splice(0).forEach(({ end }) => end()), IDLE_MS);
  }

  release(): void {
    clearTimeout(this.timer);
    for (const { settle } of this.waiting.splice(0)) settle(undefined);
    for (const { end } of this.all) end();
  }

  private mostUrgent(): Job | undefined {
    const rankOf = (job: Job): number => URGENCIES.indexOf(urgencyOf(job) as Urgency);
    return this.waiting.reduce<Job | undefined>(
      (best, job) => (best && rankOf(best) <= rankOf(job) ? best : job),
      undefined,
    );
  }

  /** Whoever moves through large files would otherwise wait for those that were left behind. */
  private makeRoomForPreview(): void {
    const next = this.mostUrgent();
    if (!next || urgencyOf(next) !== 'preview' || this.hasRoomFor(next)) return;
    for (const job of this.running) {
      if (job.needs.every((need) => need.urgency === 'preview' && !need.isWanted())) job.giveUp?.();
    }
  }

  /** A preview never waits for a search, and reading ahead leaves half the cores alone. */
  private hasRoomFor(job: Job): boolean {
    const { size, running } = this;
    const urgency = urgencyOf(job);
    if (urgency === 'ahead' && this.holdsBack()) return false;
    const slow = [...running].filter(({ ticks }) => ticks >= SLOW_TICKS).length;
    const busy = running.size - Math.min(slow, size);
    if (urgency === 'preview') return busy <= size;
    const bytes = [...running].reduce((sum, { file }) => sum + file.size, job.file.size);
    const most = urgency === 'search' ? size : Math.max(1, size >> 1);
    return running.size === 0 || (busy < most && bytes <= this.limits.fileBytes);
  }

  private async run(job: Job): Promise<Extracted | undefined> {
    this.running.add(job);
    let extraction = this.idle.pop();
    if (!extraction || extraction.gone.aborted) extraction = this.start();
    const { end } = extraction;
    let isGivenUp = false;
    job.giveUp = () => {
      isGivenUp = true;
      end();
    };
    try {
      await extraction.started;
      return await this.readInTime(extraction, job);
    } catch (error) {
      // A worker remembers that an import has failed, and a new one tries again.
      end();
      if (isGivenUp) return undefined;
      throw error instanceof WorkerGone ? new DOMException(error.message, 'AbortError') : error;
    } finally {
      this.running.delete(job);
      if (!extraction.gone.aborted) this.idle.push(extraction);
      this.dispatch();
    }
  }

  private start(): Extraction {
    const spawned = spawn(this.script);
    const remote = wrap<ExtractionSurface>(spawned.worker);
    const extraction = { ...spawned, remote, started: spawned.answer(remote.greet()) };
    this.all.add(extraction);
    spawned.gone.addEventListener('abort', () => this.all.delete(extraction));
    return extraction;
  }

  private async readInTime({ remote, answer, end }: Extraction, job: Job): Promise<Extracted> {
    const { limits } = this;
    const { file, chosenEncoding } = job;
    // Ticks are counted, so the time that a machine sleeps is not held against the file.
    const mostTicks = Math.ceil((1000 * limits.seconds) / TICK_MS);
    const clock = setInterval(() => ++job.ticks >= mostTicks && end(), TICK_MS);
    try {
      const result = await answer<Extracted | Failed>(
        remote.read(toPosted(file), { chosenEncoding, limits }),
      );
      if (typeof result === 'object' && 'error' in result) throw result.error;
      return result;
    } catch (error) {
      if (error instanceof WorkerGone && job.ticks >= mostTicks) return 'too-slow';
      throw error;
    } finally {
      clearInterval(clock);
    }
  }
}
