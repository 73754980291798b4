import { expose, transfer } from 'comlink';
import type { PackedSegment } from '../index/builder.ts';
import type { IngestJob, IngestListener, IngestOutcome } from '../sources/ingest-job.ts';
import { ingest } from '../sources/ingest.ts';
import { holdLifeline } from './lifeline.ts';

export interface IngestSurface {
  run(job: IngestJob, listener: IngestListener): Promise<IngestOutcome>;
  cancel(): void;
}

const cancellation = new AbortController();

function buffersOf(segments: PackedSegment[]): ArrayBuffer[] {
  return segments.map(({ bytes }) => bytes.buffer);
}

const surface: IngestSurface = {
  async run(job, listener) {
    const relay: IngestListener = {
      progress: (activity) => listener.progress(activity),
      snapshot: (segments) => listener.snapshot(transfer(segments, buffersOf(segments))),
    };
    const outcome = await ingest(job, relay, cancellation.signal);
    return 'problem' in outcome ? outcome : transfer(outcome, buffersOf(outcome.segments));
  },
  cancel: () => cancellation.abort(),
};

holdLifeline();
expose(surface);
