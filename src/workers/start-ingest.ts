import { proxy, wrap, type Remote } from 'comlink';
import { problemOf } from '../sources/failure.ts';
import { provokeCollection } from '../sources/garbage.ts';
import type { IngestOutcome, StartIngest } from '../sources/ingest-job.ts';
import type { IngestSurface } from './ingest.worker.ts';
import { onDeath } from './lifeline.ts';

const MOST_RESTARTS = 2;

/** Runs one job in a new worker, and from the start in another if that dies. */
export const startIngest: StartIngest = (job, listener) => {
  const { promise, resolve } = Promise.withResolvers<IngestOutcome | undefined>();
  let running: { worker: Worker; remote: Remote<IngestSurface> };
  let isOver = false;
  let isCancelled = false;
  let restarts = 0;

  function end(outcome: IngestOutcome | undefined): void {
    isOver = true;
    resolve(outcome);
  }
  const fail = (error: unknown): void => end({ problem: problemOf(error) });

  function start(): void {
    const worker = new Worker(new URL('./ingest.worker.ts', import.meta.url), { type: 'module' });
    onDeath(worker, () => {
      if (isOver || isCancelled) end(undefined);
      else if (restarts++ < MOST_RESTARTS) start();
      else fail('The indexing worker keeps stopping');
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      fail(event.message || 'The indexing worker could not start');
    });
    running = { worker, remote: wrap<IngestSurface>(worker) };
    running.remote.run(job, proxy(listener)).then(end, fail);
  }

  start();
  return {
    outcome: promise,
    cancel() {
      isCancelled = true;
      void running.remote.cancel();
    },
    close() {
      running.worker.terminate();
      end(undefined);
      // The job's bytes and Blobs are garbage once its caller has returned.
      setTimeout(provokeCollection);
    },
  };
};
