// `content:` as the index worker sees it. The rest of the query picks the files to search; the
// content worker's reports then stand in for the terms as entry sets, so that the ordinary engines
// count, sort and cut the results.
import type { RowWindow, SearchRequest } from '../engine/answer.ts';
import { SKIP_REASONS, type ContentStatus, type SkipReason } from '../engine/content-answer.ts';
import { replaceLeaves, type Resolution, type Resolver } from '../engine/derived-terms.ts';
import type { Engines } from '../engine/engines.ts';
import { leavesOf } from '../engine/interpret.ts';
import type { Finding } from '../engine/search.ts';
import type { Segment } from '../index/segment.ts';
import { allOf, anyOf } from '../query/combine.ts';
import type { ContentTerm, QueryNode } from '../query/tree.ts';
import type { FileSource } from './files.ts';
import { factsOf, idOf, listFiles, stateOf, type FileList } from './index-state.ts';
import { wordsOf, type ContentHost, type ContentJob, type ContentReport } from './protocol.ts';
import type { ContentSurface } from './protocol.ts';
import { DEFAULT_SETTINGS, type ContentSettings } from './settings.ts';
import { Expectation, unless } from './waiting.ts';

export interface ContentConnection {
  surface: ContentSurface;
  /** Aborted, with the cause, if the worker breaks down. */
  broken: AbortSignal;
}

export interface ResolverOptions {
  engines: Engines;
  matchAgain(): void;
  fileSource(source: string): Promise<FileSource | undefined>;
  connect(host: ContentHost): Promise<ContentConnection>;
}

export interface UnsearchedFile {
  path: string;
  reason: SkipReason;
}

interface Chosen {
  key: string;
  lists: FileList[];
  files: number;
  bytes: number;
}

interface Current {
  job: ContentJob;
  request: AbortSignal;
  /** Of the index and of the duplicates in it. */
  state: string;
  chosen: Chosen;
  report: ContentReport | undefined;
}

/** A list may name millions of files and has none to read: all are counted, so many are listed. */
const MOST_LISTED_FILES = 10_000;

export class ContentResolver implements Resolver {
  private connection: ContentConnection | undefined;
  private settings = DEFAULT_SETTINGS;
  private chosen: Chosen | undefined;
  private sentChoice: Chosen | undefined;
  private retained = '';
  private current: Current | undefined;
  private lastJob = 0;
  private readonly expectation: Expectation;

  constructor(private readonly options: ResolverOptions) {
    this.expectation = new Expectation(options.matchAgain);
  }

  get surface(): ContentSurface | undefined {
    return this.connection?.broken.aborted ? undefined : this.connection?.surface;
  }

  configure(changes: Partial<ContentSettings>): void {
    this.settings = { ...this.settings, ...changes };
    this.surface?.configure(this.settings);
  }

  async resolve(
    tree: QueryNode,
    request: SearchRequest,
    superseded: AbortSignal,
  ): Promise<Resolution | undefined> {
    const sets = leavesOf(tree).filter((leaf) => leaf.kind === 'entrySet');
    const state = keyOf([stateOf(this.options.engines.segments), sets]);
    if (this.current?.request !== superseded || this.current.state !== state) {
      await this.start(tree, request, superseded, state);
    }
    const { current } = this;
    if (!current || superseded.aborted) return undefined;
    const { report } = current;
    return {
      tree: replaceLeaves(tree, (leaf, isNegated) =>
        leaf.kind === 'content' ? standIn(current, leaf, isNegated) : leaf,
      ),
      // The choice of engine is for the text. A second trip to the GPU would cost more than the scan.
      overrides: request.engine === 'gpu' ? { engine: 'auto' } : {},
      complete: (finding) => this.complete(finding, current, report),
    };
  }

  rest(): void {
    if (this.current) this.surface?.stop();
    this.current = undefined;
    this.retain();
  }

  /** Reads no more files for this request. Those not yet read count as not searched. */
  cancel(): void {
    if (this.current && !this.current.report?.done) this.send(this.current, { mayRead: false });
  }

  async unsearched(window: RowWindow): Promise<UnsearchedFile[]> {
    return ((await this.surface?.unsearched(window)) ?? []).flatMap(
      ({ segment, entry, reason }) => {
        const path = this.segmentWith(segment)?.path(entry);
        return path === undefined ? [] : [{ path, reason }];
      },
    );
  }

  private async start(
    tree: QueryNode,
    { engine }: SearchRequest,
    request: AbortSignal,
    state: string,
  ): Promise<void> {
    const mayRead = this.current?.request !== request || this.current.job.mayRead;
    this.current = undefined;
    if (!this.surface) await this.connect();
    this.retain();
    const chosen = await this.choose(tree, request);
    if (!chosen || request.aborted) return this.surface?.stop();
    const indexGpuBytes = this.options.engines.gpu.engine?.memoryBytes() ?? 0;
    const job = {
      id: 0,
      terms: termsOf(tree),
      engine,
      indexGpuBytes,
      mayRead,
      candidates: undefined,
    };
    this.send((this.current = { job, request, state, chosen, report: undefined }), {});
    await this.expectation.wait(request);
  }

  private send(current: Current, changes: Partial<ContentJob>): void {
    const { chosen } = current;
    current.job = { ...current.job, ...changes, id: ++this.lastJob };
    const candidates = chosen.lists.map(({ segment, source, entries }) => ({
      segment: idOf(segment),
      source,
      entryCount: segment.layout.entries,
      entries,
    }));
    this.surface?.search(chosen === this.sentChoice ? current.job : { ...current.job, candidates });
    this.sentChoice = chosen;
  }

  /** The files that match if every content term turns out in their favour. */
  private async choose(tree: QueryNode, signal: AbortSignal): Promise<Chosen | undefined> {
    const { engines, fileSource } = this.options;
    const hopeful = replaceLeaves(tree, (leaf, isNegated) => {
      if (leaf.kind !== 'content') return leaf;
      return isNegated ? anyOf([]) : allOf([]);
    });
    const key = keyOf([stateOf(engines.segments), hopeful]);
    if (this.chosen?.key === key) return this.chosen;
    const mostOf = async (source: string): Promise<number> =>
      (await fileSource(source)) ? Infinity : MOST_LISTED_FILES;
    const lists = await listFiles(engines, hopeful, mostOf, signal);
    if (!lists) return undefined;
    const files = lists.reduce((sum, { count }) => sum + count, 0);
    return (this.chosen = { key, lists, files, bytes: lists.reduce(addSizes, 0) });
  }

  private async complete(
    finding: Finding,
    { chosen, request, job }: Current,
    report: ContentReport | undefined,
  ): Promise<Finding> {
    const { connection } = this;
    let { rows } = finding;
    if (connection && rows.length > 0 && job.terms.some(({ shown }) => shown)) {
      const asked = connection.surface.matchingLines(
        rows.map(({ source, path }) => ({ source, path })),
      );
      const lines = await unless(AbortSignal.any([request, connection.broken]), asked);
      rows = rows.map((row, index) => ({ ...row, lines: lines?.[index] }));
    }
    const content = statusOf(chosen, report);
    if (connection?.broken.aborted) content.failure = String(connection.broken.reason);
    const done = finding.done && (report?.done || content.failure !== undefined);
    const scannedBy = report && { engine: report.engine, fallback: report.fallback };
    return { ...finding, ...scannedBy, rows, done, content };
  }

  private async connect(): Promise<void> {
    const { engines, fileSource } = this.options;
    const connection = await this.options.connect({
      fileSource,
      describe: async (id, entries) => {
        const segment = this.segmentWith(id);
        if (!segment) return undefined;
        const source = engines.sourceOf(segment);
        return Array.from(entries, (entry) => factsOf(segment, source, entry));
      },
      report: (report) => {
        if (report.job !== this.current?.job.id) return;
        this.current.report = report;
        this.expectation.announce();
      },
    });
    connection.broken.addEventListener('abort', () => this.expectation.announce());
    this.connection = connection;
    this.sentChoice = undefined;
    this.configure(this.settings);
  }

  private retain(): void {
    const { engines } = this.options;
    const segments = engines.segments.map(idOf);
    if (this.retained !== segments.join()) this.surface?.retain(segments, engines.cpu.cacheKeys());
    this.retained = segments.join();
  }

  private segmentWith(id: number): Segment | undefined {
    return this.options.engines.segments.find((segment) => idOf(segment) === id);
  }
}

function keyOf(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (typeof part === 'number') return String(part);
    return part instanceof Map ? idOf(part) : part;
  });
}

function termsOf(tree: QueryNode): ContentJob['terms'] {
  const terms = new Map<string, ContentJob['terms'][number]>();
  replaceLeaves(tree, (term, isNegated) => {
    if (term.kind === 'content' && !terms.get(keyOf(term))?.shown) {
      terms.set(keyOf(term), { term, shown: !isNegated });
    }
    return term;
  });
  return [...terms.values()];
}

/** A file that was not searched is in neither set, so it fails the term and its negation alike. */
function standIn(
  { job, chosen, report }: Current,
  term: ContentTerm,
  isNegated: boolean,
): QueryNode {
  const bits = new Map<Segment, Uint32Array>();
  if (report) {
    const holding = report.holding[job.terms.findIndex((each) => keyOf(each.term) === keyOf(term))];
    const flip = isNegated ? -1 : 0;
    const set = new Uint32Array(holding.length);
    for (let word = 0; word < set.length; word++) {
      set[word] = report.searched[word] & (holding[word] ^ flip);
    }
    let at = 0;
    for (const { segment } of chosen.lists) {
      bits.set(segment, set.subarray(at, (at += wordsOf({ entryCount: segment.layout.entries }))));
    }
  }
  const node: QueryNode = { kind: 'entrySet', bits };
  return isNegated ? { kind: 'not', child: node } : node;
}

function addSizes(sum: number, { segment, entries }: FileList): number {
  const { size } = segment.columns;
  for (const entry of entries) if (Number.isFinite(size[entry])) sum += size[entry];
  return sum;
}

function statusOf(
  { lists, files, bytes }: Chosen,
  report: ContentReport | undefined,
): ContentStatus {
  const none = Object.fromEntries(SKIP_REASONS.map((reason) => [reason, 0]));
  const nothingYet = { filesDone: 0, bytesDone: 0, filesRead: 0, unsearched: none };
  const status = { files, bytes, ...nothingYet, ...report?.status } as ContentStatus;
  const unlisted = lists.reduce((sum, { count, entries }) => sum + count - entries.length, 0);
  const fromList = status.unsearched['from-list'] + unlisted;
  return {
    ...status,
    unlisted,
    filesDone: status.filesDone + unlisted,
    unsearched: { ...status.unsearched, 'from-list': fromList },
  };
}
