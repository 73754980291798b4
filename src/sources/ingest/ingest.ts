// The long jobs. They run in a worker of their own, so that no query waits for them.
import { IndexBuilder, type PackedSegment } from '../../index/builder.ts';
import { rebuild } from '../../index/rebuild.ts';
import { storing, toPacked, type StoredContent } from '../../storage/stored-source.ts';
import { loadingAsNeeded } from '../../runtime/on-demand.ts';
import { ALONE, runOn, type Crew } from '../../runtime/steps.ts';
import { volumeAt } from '../../volumes/drivers.ts';
import { isOutOfTouch } from '../../volumes/volume.ts';
import { applyRules } from '../exclusions/apply.ts';
import { excluder } from '../exclusions/rules.ts';
import { SourceError, failAs, problemOf } from '../failure.ts';
import { Crawl } from '../crawl/crawl.ts';
import { PartialResults } from '../crawl/partial-results.ts';
import { StreamedCrawl } from '../crawl/streamed-crawl.ts';
import { withCrew } from './crew.ts';
import type { Ingested, IngestJob, IngestListener, IngestOutcome } from './job.ts';
import { MOST_ENTRIES } from '../limits.ts';
import { importList } from '../list/import-list.ts';
import type { Activity } from '../state.ts';
import { upgrade } from './upgrade.ts';

const PROGRESS_INTERVAL_MS = 250;
/** So many entries are packed in the time that a crew takes to start and warm up. */
const MOST_PACKED_ALONE = 200_000;

type JobOf<Kind> = Extract<IngestJob, { kind: Kind }>;
type Findings = Omit<StoredContent, 'segments' | 'indexedAt'>;

async function withBlobs(
  segments: PackedSegment[],
  rest: Omit<StoredContent, 'segments'>,
  crew = ALONE,
): Promise<Ingested> {
  const stored = await Promise.all(segments.map((segment) => runOn(crew, storing(segment))));
  return { segments, content: { ...rest, segments: stored } };
}

async function finish(
  builder: IndexBuilder,
  listener: IngestListener,
  findings: Findings,
  crew?: Crew,
): Promise<Ingested> {
  listener.progress({ step: 'indexing', entries: builder.count, fraction: undefined });
  const indexedAt = findings.incomplete ? undefined : Date.now();
  const packers = crew && builder.count > MOST_PACKED_ALONE ? crew : ALONE;
  return withBlobs(await builder.buildWith(packers), { ...findings, indexedAt }, packers);
}

async function crawlFolder(
  job: JobOf<'crawl'>,
  listener: IngestListener,
  cancellation: AbortSignal,
): Promise<Ingested> {
  const { showPartialNames, exclusions, room = MOST_ENTRIES } = job;
  const builder = new IndexBuilder();
  const overflow = new AbortController();
  const signal = AbortSignal.any([cancellation, overflow.signal]);
  const volume = volumeAt(job.volume);
  const crawl = volume.walker
    ? new StreamedCrawl(volume.root, volume.walker, builder, signal, exclusions)
    : new Crawl(volume, builder, signal, await excluder(exclusions));
  const partials = new PartialResults(
    async () => listener.partial(await builder.buildWith(ALONE)),
    () => builder.count - 1 + crawl.filesRead,
  );
  let step: Activity['step'] = 'listing';
  const report = (): void =>
    listener.progress(
      step === 'listing'
        ? { step, entries: builder.count, fraction: undefined }
        : { step, entries: crawl.filesRead, fraction: crawl.filesRead / crawl.files },
    );
  const reporting = setInterval(() => {
    if (builder.count > room) overflow.abort();
    report();
  }, PROGRESS_INTERVAL_MS);
  let isCutOff = false;
  try {
    await (showPartialNames ? partials.during(crawl.listNames()) : crawl.listNames()).catch(
      (error: unknown) => {
        // What a first crawl has found is kept, and the watch reads the rest when the program is back.
        isCutOff = showPartialNames && isOutOfTouch(error) && builder.count > 0;
        if (!isCutOff) throw error;
      },
    );
    if (builder.count > room) throw new SourceError('too-many-entries');
    if (!signal.aborted && crawl instanceof Crawl && crawl.files > 0) {
      await partials.publish();
      step = 'details';
      report();
      await partials.during(crawl.readDetails());
    }
  } finally {
    clearInterval(reporting);
  }
  const found = await finish(builder, listener, {
    incomplete: signal.aborted,
    unreadable: crawl.unreadable,
    roots: crawl.roots,
    excluded: exclusions ? [exclusions] : [],
    ...('cursor' in crawl && { cursor: crawl.cursor }),
  });
  if (isCutOff) found.content.indexedAt = undefined;
  return found;
}

async function importFile(
  { file, answers, room }: JobOf<'import'>,
  listener: IngestListener,
  signal: AbortSignal,
  crew: Crew | undefined,
): Promise<Ingested> {
  const { builder, outline, incomplete, unreadable, notes } = await importList(file, {
    signal,
    answers,
    room,
    crew,
    onEntries: (entries, fraction) => listener.progress({ step: 'importing', entries, fraction }),
  });
  const { roots, trunk } = outline;
  return finish(builder, listener, { roots, trunk, incomplete, unreadable, notes }, crew);
}

/** Packs the stored entries anew, without those that the rules match. */
async function exclude(job: JobOf<'exclude'>): Promise<Ingested> {
  const segments = await Promise.all(job.content.segments.map(toPacked)).catch(failAs('damaged'));
  const changes = await applyRules(job, segments);
  return withBlobs(await loadingAsNeeded(() => rebuild(segments)), { ...job.content, ...changes });
}

/** With `crewScript`, a large import is shared among workers that run it. */
export async function ingest(
  job: IngestJob,
  listener: IngestListener,
  signal: AbortSignal,
  crewScript?: string,
): Promise<IngestOutcome> {
  try {
    switch (job.kind) {
      case 'crawl':
        return await crawlFolder(job, listener, signal);
      case 'import':
        return await withCrew(crewScript, (crew) => importFile(job, listener, signal, crew));
      case 'exclude':
        return await exclude(job);
      case 'upgrade':
        return await upgrade(job.content, listener);
    }
  } catch (error) {
    return { problem: problemOf(error, error instanceof DOMException ? 'unreadable' : undefined) };
  }
}
