// Ties content search, the duplicate finders and exports to the engines and to their workers.
// Loaded late.
import { proxy, type Remote } from 'comlink';
import { connect } from '../content/connect.ts';
import { FileOpener, type FilePlace, type OpenFailure } from '../content/files.ts';
import { ContentResolver } from '../content/resolver.ts';
import { withWorker } from '../runtime/with-worker.ts';
import type { Answer } from '../search/answer.ts';
import type { DerivedTerms } from '../search/derived-terms.ts';
import type { Engines } from '../search/engines.ts';
import { forEachFile, listFiles } from '../search/files.ts';
import { whenFinished, type FinishedQuery } from '../search/finished.ts';
import type { LiveSearch } from '../search/live-search.ts';
import type { VolumeAddress } from '../volumes/address.ts';
import type { CopiesElsewhere, CopyScope, IdenticalFiles } from './duplicates/findings.ts';
import type { IdenticalProgress } from './duplicates/findings.ts';
import type { findIdentical } from './duplicates/identical.ts';
import { DuplicateResolver } from './duplicates/resolver.ts';
import { suspectsOf, type Counts } from './duplicates/suspects.ts';
import type { Witnesses } from './duplicates/witnesses.ts';
import { exportRows, type ExportJob } from './export/export-search.ts';
import type { ExportOutcome, OnExportProgress } from './export/export-search.ts';
import { realPath, type Placings } from './export/real-path.ts';

/** `listed` is the answer that its files were taken from. */
export type IdenticalOutcome = (IdenticalFiles | CopiesElsewhere) &
  Counts & { listed: Pick<Answer, 'count' | 'indexVersion'> };

export class ContentTools {
  readonly content: ContentResolver;
  readonly duplicate: DuplicateResolver;
  /** Of the last comparison, until it is cancelled. */
  witnesses: Witnesses | undefined;
  private readonly engines: Engines;

  constructor(
    { engines, matchAgain }: DerivedTerms,
    contentScript: string,
    private readonly addressOf: (source: string) => Promise<VolumeAddress | undefined>,
  ) {
    this.engines = engines;
    this.content = new ContentResolver({
      engines,
      matchAgain,
      volumeAddress: addressOf,
      connect: (host) => connect(contentScript, host),
    });
    this.duplicate = new DuplicateResolver(engines, matchAgain);
  }

  /** In a form that another worker can be given. */
  async addresses(): Promise<Map<string, VolumeAddress | undefined>> {
    const sources = new Map<string, VolumeAddress | undefined>();
    for (const source of this.engines.index.sources()) {
      sources.set(source, await this.addressOf(source));
    }
    return sources;
  }

  async refusals(sources: string[]): Promise<Map<string, OpenFailure>> {
    const opener = new FileOpener(this.addressOf);
    const refusals = new Map<string, OpenFailure>();
    for (const source of sources) {
      const refusal = await opener.refusal(source);
      if (refusal) refusals.set(source, refusal);
    }
    return refusals;
  }

  /** Of the current search: the content worker is asked before this returns. */
  exportLines(placings: Placings, files: FilePlace[]): Promise<Blob> {
    return this.content.exportLines(
      files.map((each) => ({ ...each, label: realPath(each.path, placings[each.source]) })),
    );
  }

  /** Needs the query until this resolves, and not while `outcome` is awaited. */
  async beginExport(
    finished: FinishedQuery,
    { format, placings }: ExportJob,
    onProgress: OnExportProgress,
    cancelled?: AbortSignal,
  ): Promise<{ outcome: Promise<ExportOutcome> | ExportOutcome | undefined } | undefined> {
    if (format !== 'lines') {
      return { outcome: await exportRows(finished, { format, placings }, onProgress, cancelled) };
    }
    const { query, content } = finished;
    const mostOf = async (source: string): Promise<number> =>
      (await this.addressOf(source)) ? Infinity : 0;
    const lists = await listFiles(this.engines, query.tree, mostOf, query.superseded);
    if (!lists) return undefined;
    const files: FilePlace[] = [];
    await forEachFile(lists, (segment, entry) => {
      files.push({ source: segment.source, path: segment.path(entry) });
    });
    const lines = this.exportLines(placings, files);
    return {
      outcome: lines.then((file) => ({ file, written: files.length, leftOut: 0, content })),
    };
  }

  /** Waits until the live search has finished `text`. Undefined if it is cancelled. */
  async findIdentical(
    live: LiveSearch,
    script: string,
    text: string,
    scope: CopyScope,
    onProgress: (progress: IdenticalProgress) => void,
    cancelled: AbortSignal,
  ): Promise<IdenticalOutcome | undefined> {
    const chosen = await whenFinished(live, text, cancelled, async ({ query, count }) => {
      const found = await suspectsOf(this.engines, query, scope, await this.addresses());
      return found && { ...found, listed: { count, indexVersion: this.engines.index.version } };
    });
    if (!chosen) return undefined;
    const { suspects, witnesses, ...counts } = chosen;
    return withWorker(script, cancelled, async (find: Remote<typeof findIdentical>) => {
      const relay = proxy((progress: IdenticalProgress) => onProgress(progress));
      const found = await find(scope, suspects, await this.addresses(), relay);
      if (cancelled.aborted) return undefined;
      witnesses.keepOnly(
        found.scope === 'among'
          ? found.groups.flatMap(({ files }) => files)
          : suspects.results.concat(found.copied.flatMap(({ copies }) => copies)),
      );
      this.witnesses = witnesses;
      cancelled.addEventListener('abort', () => (this.witnesses = undefined));
      return { ...found, ...counts };
    });
  }
}
