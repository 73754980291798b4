// The long jobs. They run in a worker of their own, so that no query waits for them.
import { IndexBuilder, type PackedSegment } from '../index/builder.ts';
import { rebuild } from '../index/rebuild.ts';
import { toPacked, toStored, type StoredContent } from '../storage/stored-source.ts';
import { loadingAsNeeded } from '../text/on-demand.ts';
import { failAs, problemOf } from './failure.ts';
import { Crawl } from './folder/crawl.ts';
import { Snapshots } from './folder/snapshots.ts';
import type { Ingested, IngestJob, IngestListener, IngestOutcome } from './ingest-job.ts';
import { importList } from './list/import-list.ts';
import type { Activity } from './state.ts';

const PROGRESS_INTERVAL_MS = 250;

type JobOf<Kind> = Extract<IngestJob, { kind: Kind }>;
type Findings = Pick<StoredContent, 'incomplete' | 'unreadable' | 'roots'>;

function withBlobs(segments: PackedSegment[], rest: Omit<StoredContent, 'segments'>): Ingested {
  return { segments, content: { ...rest, segments: segments.map(toStored) } };
}

function build(builder: IndexBuilder): Promise<PackedSegment[]> {
  return loadingAsNeeded(() => builder.build());
}

async function finish(
  builder: IndexBuilder,
  listener: IngestListener,
  findings: Findings,
): Promise<Ingested> {
  listener.progress({ step: 'indexing', entries: builder.count, fraction: undefined });
  const indexedAt = findings.incomplete ? undefined : Date.now();
  return withBlobs(await build(builder), { ...findings, indexedAt });
}

async function crawlFolder(
  { handle, showPartialNames }: JobOf<'crawl'>,
  listener: IngestListener,
  signal: AbortSignal,
): Promise<Ingested> {
  const builder = new IndexBuilder();
  const crawl = new Crawl(handle, builder, signal);
  const snapshots = new Snapshots(
    async () => listener.snapshot(await build(builder)),
    () => builder.count - 1 + crawl.filesRead,
  );
  let step: Activity['step'] = 'listing';
  const report = (): void =>
    listener.progress(
      step === 'listing'
        ? { step, entries: builder.count, fraction: undefined }
        : { step, entries: crawl.filesRead, fraction: crawl.filesRead / crawl.files },
    );
  const reporting = setInterval(report, PROGRESS_INTERVAL_MS);
  try {
    await (showPartialNames ? snapshots.during(crawl.listNames()) : crawl.listNames());
    if (!signal.aborted && crawl.files > 0) {
      await snapshots.publish();
      step = 'details';
      report();
      await snapshots.during(crawl.readDetails());
    }
  } finally {
    clearInterval(reporting);
  }
  const { unreadable } = crawl;
  return finish(builder, listener, { incomplete: signal.aborted, unreadable, roots: [] });
}

async function importFile(
  { file, answers, room }: JobOf<'import'>,
  listener: IngestListener,
  signal: AbortSignal,
): Promise<Ingested> {
  const { builder, ...list } = await importList(file, {
    signal,
    answers,
    room,
    onEntries: (entries, fraction) => listener.progress({ step: 'importing', entries, fraction }),
  });
  return finish(builder, listener, { ...list, unreadable: { paths: [], count: 0 } });
}

async function rebuildContent(content: StoredContent): Promise<Ingested> {
  const segments = await Promise.all(content.segments.map(toPacked)).catch(failAs('damaged'));
  return withBlobs(await loadingAsNeeded(() => rebuild(segments)), content);
}

export async function ingest(
  job: IngestJob,
  listener: IngestListener,
  signal: AbortSignal,
): Promise<IngestOutcome> {
  try {
    switch (job.kind) {
      case 'crawl':
        return await crawlFolder(job, listener, signal);
      case 'import':
        return await importFile(job, listener, signal);
      case 'rebuild':
        return await rebuildContent(job.content);
    }
  } catch (error) {
    return { problem: problemOf(error, error instanceof DOMException ? 'unreadable' : undefined) };
  }
}
