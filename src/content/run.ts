// One job from start to end: the text in memory in one scan, then the other files as they are read.
import { SKIP_REASONS, type ContentStatus } from '../engine/content-answer.ts';
import { Batch, type Candidates, type Ledger, type Survey } from './candidates.ts';
import { Findings } from './findings.ts';
import type { ContentHost, ContentJob, ContentReport } from './protocol.ts';
import type { ContentQuery } from './query.ts';
import type { Scanners } from './scan/scanners.ts';
import type { Catalog, KnownFile } from './text/catalog.ts';
import type { Reader } from './text/reader.ts';
import type { TextStore } from './text/store.ts';

export interface RunServices {
  host: ContentHost;
  catalog: Catalog;
  store: TextStore;
  reader: Reader;
  scanners: Scanners;
}

const REPORT_EVERY_MS = 100;
const FILES_IN_FLIGHT = 32;
/** Paths are made in the index worker, which must not be kept from its queries for long. */
const DESCRIBED_AT_ONCE = 512;

export class Run {
  readonly findings: Findings;
  readonly ledger: Ledger;
  private readonly survey: Survey;
  private readonly stopping = new AbortController();
  readonly signal = this.stopping.signal;
  private readonly beingRead = new Set<KnownFile>();
  private fresh = new Batch();
  private filesRead = 0;
  private scannedBy: Pick<ContentReport, 'engine' | 'fallback'> | undefined;

  constructor(
    private readonly services: RunServices,
    readonly job: ContentJob,
    readonly candidates: Candidates,
    readonly query: ContentQuery,
  ) {
    this.survey = candidates.survey();
    this.ledger = this.survey.ledger.copy();
    this.findings = new Findings(candidates, query);
    services.store.beginRound();
    for (const { block } of this.survey.batch.list.ranges) services.store.use(block);
  }

  stop(): void {
    this.stopping.abort();
  }

  /** Ends with a report that is `done`, unless it is stopped first. */
  async search(): Promise<void> {
    try {
      await this.scan(this.survey.batch);
      if (this.survey.missing.length > 0 && !this.signal.aborted) await this.searchMissing();
      this.report(true);
    } catch (error) {
      // Nothing that a broken search found or missed can be trusted.
      this.ledger.searched.fill(0);
      this.report(true, String(error));
      this.stop();
    }
  }

  /** Gets the next query over the same files off to a quick start. */
  async prepareForNext(): Promise<void> {
    const { list } = this.candidates.survey().batch;
    if (this.job.engine === 'auto' && this.survey.batch.pieces.length > 0) {
      await this.services.scanners.measure(list, this.query.patterns, this.signal);
    }
  }

  /** Looks at the files that were read before the last doubt. True if any has changed. */
  async findChanges(): Promise<boolean> {
    const { catalog, reader } = this.services;
    const doubted = this.candidates.files.filter((file) => file && file.seenAt < catalog.doubts);
    let hasChanged = false;
    await this.inParallel(doubted.values(), async (file) => {
      if (file && (await reader.forgetIfChanged(file))) hasChanged = true;
    });
    return hasChanged;
  }

  private async searchMissing(): Promise<void> {
    this.services.reader.opener.forgetFolders();
    const reading = this.inParallel(this.identified(), (position) => this.obtain(position));
    let isRead = false;
    let wake = (): void => {};
    const finish = (): void => {
      isRead = true;
      wake();
    };
    reading.then(finish, finish);
    for (let isLast = false; !isLast && !this.signal.aborted;) {
      if (!isRead)
        await new Promise<void>((resume) => setTimeout((wake = resume), REPORT_EVERY_MS));
      isLast = isRead;
      await this.scanFresh();
      if (!isLast) this.report(false);
    }
    await reading;
  }

  /** The missing positions whose files can be opened, each once its file is known. */
  private async *identified(): AsyncGenerator<number> {
    const { candidates, ledger } = this;
    const { host, catalog, reader } = this.services;
    for (const part of candidates.parts) {
      const end = part.firstPosition + part.entries.length;
      const missing = this.survey.missing.filter((at) => at >= part.firstPosition && at < end);
      const refusal = missing.length > 0 && (await reader.opener.refusal(part.source));
      if (refusal) {
        for (const position of missing) ledger.settle(position, refusal);
        continue;
      }
      for (let from = 0; from < missing.length; from += DESCRIBED_AT_ONCE) {
        const positions = missing.slice(from, from + DESCRIBED_AT_ONCE);
        const unknown = this.job.mayRead ? positions.filter((at) => !candidates.files[at]) : [];
        const entries = Uint32Array.from(unknown, (position) => candidates.entryAt(position));
        const facts = unknown.length > 0 ? await host.describe(part.segment, entries) : [];
        // The index has changed, and the job for its new state is on its way.
        if (!facts) this.stop();
        if (!facts || this.signal.aborted) return;
        unknown.forEach((at, index) => candidates.identify(at, catalog.adopt(facts[index])));
        yield* positions;
      }
    }
  }

  private async obtain(position: number): Promise<void> {
    const file = this.candidates.files[position];
    for (let isFirst = true; !this.signal.aborted; isFirst = false) {
      if (file && this.settleKnown(position, file)) return;
      if (!file || !this.job.mayRead) return this.ledger.settle(position, 'cancelled');
      if (isFirst) this.filesRead++;
      this.beingRead.add(file);
      await this.services.reader.read(file);
      this.beingRead.delete(file);
    }
  }

  private settleKnown(position: number, { heldText, verdict, skip }: KnownFile): boolean {
    if (heldText) {
      for (const { block } of heldText.pieces) this.services.store.use(block);
      this.fresh.add(position, heldText);
    } else if (skip) {
      this.ledger.settle(position, skip);
    } else if (verdict?.query === this.query) {
      const isWhole = !(verdict.hasLongLine && this.query.needsWholeLines);
      this.ledger.settle(position, isWhole ? 'searched' : 'long-line');
      this.findings.addVerdict(position, verdict);
    } else {
      return false;
    }
    return true;
  }

  private async scanFresh(): Promise<void> {
    const batch = this.fresh;
    this.fresh = new Batch();
    for (const position of batch.positions) this.ledger.settle(position, 'searched');
    if (batch.pieces.length > 0) await this.scan(batch);
  }

  private async scan(batch: Batch): Promise<void> {
    const { query, job, signal } = this;
    const scanned = await this.services.scanners.scan(
      batch.list,
      query.patterns,
      job.engine,
      signal,
    );
    if (!scanned) return;
    const { counts, ...scannedBy } = scanned;
    // The text that was in memory is nearly always most of it.
    if (batch === this.survey.batch || scannedBy.fallback) this.scannedBy = scannedBy;
    this.findings.addScan(batch, counts);
    if (!query.needsWholeLines) return;
    for (const position of batch.withLongLines) this.ledger.settle(position, 'long-line');
  }

  private async inParallel<T>(
    items: Iterator<T> | AsyncIterator<T>,
    work: (item: T) => Promise<void>,
  ): Promise<void> {
    const lane = async (): Promise<void> => {
      for (let next; !this.signal.aborted && !(next = await items.next()).done;) {
        await work(next.value);
      }
    };
    await Promise.all(Array.from({ length: FILES_IN_FLIGHT }, lane));
  }

  private report(done: boolean, failure?: string): void {
    if (this.signal.aborted) return;
    const { ledger } = this;
    const unsearched = Object.fromEntries(SKIP_REASONS.map((why) => [why, ledger.total(why)]));
    this.services.host.report({
      job: this.job.id,
      done,
      ...(this.scannedBy ?? { engine: 'cpu', fallback: undefined }),
      searched: ledger.searched,
      holding: this.findings.holding,
      status: {
        filesDone: this.candidates.count - ledger.total('pending'),
        bytesDone: [...this.beingRead].reduce(
          (sum, file) => sum + file.bytesRead,
          ledger.bytesDone,
        ),
        filesRead: this.filesRead,
        unsearched: unsearched as ContentStatus['unsearched'],
        failure,
      },
    });
  }
}
