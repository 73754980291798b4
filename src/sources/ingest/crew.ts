// The workers that share a large job. They run the ingest worker's own script.
import { PACKING_TASKS } from '../../index/pack.ts';
import { canShareMemory } from '../../runtime/heap.ts';
import { WorkerGone } from '../../runtime/spawn.ts';
import type { Crew } from '../../runtime/steps.ts';
import { WorkerCrew } from '../../runtime/worker-crew.ts';
import { storePart } from '../../storage/parts.ts';
import { parsePiece } from '../list/pieces.ts';

export const CREW_TASKS = [...PACKING_TASKS, parsePiece, storePart];

/** More would only wait for the one thread that merges what they parse. */
const MOST_WORKERS = 12;

/** Where there can be no crew, or if one of it is lost, `job` runs from its start without one. */
export async function withCrew<Result>(
  script: string | undefined,
  job: (crew?: Crew) => Promise<Result>,
): Promise<Result> {
  if (!script || !canShareMemory() || navigator.hardwareConcurrency < 2) return job();
  const size = Math.min(navigator.hardwareConcurrency, MOST_WORKERS);
  const crew = new WorkerCrew(script, CREW_TASKS, size);
  try {
    return await job(crew);
  } catch (error) {
    if (!(error instanceof WorkerGone)) throw error;
  } finally {
    crew.end();
  }
  return job();
}
