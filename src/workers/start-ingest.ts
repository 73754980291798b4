import { proxy, wrap } from 'comlink';
import { problemOf } from '../sources/failure.ts';
import { provokeCollection } from '../sources/garbage.ts';
import type { IngestOutcome, StartIngest } from '../sources/ingest-job.ts';
import type { IngestSurface } from './ingest.worker.ts';

/** Runs one job in a new worker. */
export const startIngest: StartIngest = (job, listener) => {
  const worker = new Worker(new URL('./ingest.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<IngestSurface>(worker);
  const { promise, resolve } = Promise.withResolvers<IngestOutcome | undefined>();
  const fail = (error: unknown): void => resolve({ problem: problemOf(error) });
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    fail(event.message || 'The indexing worker could not start');
  });
  remote.run(job, proxy(listener)).then(resolve, fail);
  return {
    outcome: promise,
    cancel: () => void remote.cancel(),
    close() {
      worker.terminate();
      resolve(undefined);
      // The job's bytes and Blobs are garbage once its caller has returned.
      setTimeout(provokeCollection);
    },
  };
};
