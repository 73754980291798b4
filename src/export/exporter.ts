// An export searches a copy of the index with a searcher of its own. So the page's search goes on
// undisturbed, and the file shows one moment of the index however long the writing takes.
import { thaw, type FrozenQuery } from '../content/frozen.ts';
import { MAX_WINDOW_ROWS, type Answer, type Row, type SearchRequest } from '../engine/answer.ts';
import type { SourceLocation } from '../engine/locations.ts';
import { Searcher, type SearcherOptions } from '../engine/searcher.ts';
import type { SegmentLayout } from '../index/layout.ts';
import type { RankingPreferences } from '../index/ranking.ts';
import type { Segment } from '../index/segment.ts';
import { writeExport, type Exported, type ExportStyle } from './formats.ts';

export interface ExportJob extends ExportStyle, Pick<SearchRequest, 'text' | 'sort' | 'direction'> {
  ranking: RankingPreferences;
  locations: SourceLocation[];
}

export interface CopiedSource {
  key: string;
  segments: { copy: number; flags: Uint8Array; visibleEntries: number }[];
}

const ROWS_PER_BATCH = 16 * MAX_WINDOW_ROWS;

export class Exporter {
  readonly #searcher: Promise<Searcher>;
  readonly #copies: Segment[] = [];
  #onDone: (answer: Answer) => void = () => {};

  constructor(spawnScanner: SearcherOptions['spawnScanner']) {
    const onAnswer = (answer: Answer): void => {
      if (answer.done) this.#onDone(answer);
    };
    this.#searcher = Searcher.create({ onAnswer, spawnScanner, threads: 1, sharedMemory: false });
  }

  /** Returns the number of the new, empty copy. */
  async allocate(layout: SegmentLayout): Promise<number> {
    return this.#copies.push((await this.#searcher).allocate(layout)) - 1;
  }

  write(copy: number, offset: number, bytes: Uint8Array): void {
    this.#copies[copy].write(offset, bytes);
  }

  async run(
    sources: CopiedSource[],
    job: ExportJob & { frozen?: FrozenQuery },
    onProgress: (rows: number) => void,
  ): Promise<Exported> {
    const searcher = await this.#searcher;
    for (const { key, segments } of sources) {
      const copies = segments.map(({ copy, flags, visibleEntries }) => {
        this.#copies[copy].columns.entryFlags.set(flags);
        return Object.assign(this.#copies[copy], { visibleEntries });
      });
      await searcher.setSource(key, copies);
    }
    await Promise.all([searcher.setRanking(job.ranking), searcher.setLocations(job.locations)]);
    if (job.frozen) {
      const resolver = thaw(job.frozen, searcher.engines.segments);
      searcher.derived.loaders.content = searcher.derived.loaders.duplicate = async () => resolver;
    }
    return writeExport(this.#batches(searcher, job), job, onProgress);
  }

  async *#batches(searcher: Searcher, { text, sort, direction }: ExportJob): AsyncIterable<Row[]> {
    let batch: Row[] = [];
    for (let id = 1, offset = 0, count = 1; offset < count; id++, offset += MAX_WINDOW_ROWS) {
      const window = { offset, limit: MAX_WINDOW_ROWS };
      const answer = await new Promise<Answer>((resolve) => {
        this.#onDone = (done) => done.id === id && resolve(done);
        if (offset === 0) searcher.search({ id, text, sort, direction, engine: 'cpu', ...window });
        else searcher.moveWindow(id, window);
      });
      // After a bad query the searcher answers another one, which is not what was asked for.
      count = answer.problem ? 0 : answer.count;
      if (count > 0) batch.push(...answer.rows);
      if (batch.length < ROWS_PER_BATCH) continue;
      yield batch;
      batch = [];
    }
    yield batch;
  }
}
