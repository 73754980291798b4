import { setTimeout as sleep } from 'node:timers/promises';
import type { EngineChoice } from '../src/engine/answer.ts';
import type { TimedRequest } from '../src/engine/instruments.ts';
import type { App } from './app.ts';
import { median } from './report.ts';

/** As far apart as keystrokes, so that the GPU is as drowsy as it is for a user. */
export const QUERY_GAP_MS = 100;

export interface Settings {
  runs: number;
  /** Whether the adapter is real hardware. A software one is only checked, never timed. */
  hasGpu: boolean;
  checksGpu: boolean;
}

export interface Expected {
  text: string;
  count: number;
}

/** Throws unless the count is the expected one and the engine asked for has answered. */
export async function checkedSearch(
  app: App,
  request: TimedRequest,
  count: number,
): Promise<number> {
  const answer = await app.measure('search', request);
  const engine = request.engine === 'auto' ? answer.engine : request.engine;
  if (answer.count !== count || answer.rows !== Math.min(count, 100) || answer.engine !== engine) {
    throw new Error(`${JSON.stringify(request)} should find ${count}: ${JSON.stringify(answer)}`);
  }
  return answer.milliseconds;
}

/** Each query's median time. Queries take turns, so none follows itself. */
export async function timeQueries(
  app: App,
  engine: EngineChoice,
  queries: Expected[],
  { runs, hasGpu, checksGpu }: Settings,
): Promise<(number | undefined)[]> {
  if (engine === 'gpu' && !checksGpu) return queries.map(() => undefined);
  // The first round loads the engine, or lets `auto` take its measure.
  for (const { text, count } of queries) {
    await checkedSearch(app, { text, engine }, count);
    if (engine === 'auto') await sleep(3 * QUERY_GAP_MS);
  }
  if (engine === 'gpu' && !hasGpu) return queries.map(() => undefined);
  const times: number[][] = queries.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, { text, count }] of queries.entries()) {
      await sleep(QUERY_GAP_MS);
      times[index].push(await checkedSearch(app, { text, engine }, count));
    }
  }
  return times.map(median);
}

export async function medianOf(runs: number, measure: () => Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < runs) values.push(await measure());
  return median(values);
}

/** The sum of the query's dispatches, by the GPU's own clock. */
export async function kernelTime(
  app: App,
  text: string,
  settings: Settings,
): Promise<number | undefined> {
  if (!settings.hasGpu) return undefined;
  return medianOf(settings.runs, async () => {
    const times = await app.measure('kernelTimes', text);
    return Object.values(times).reduce((sum, time) => sum + time);
  });
}
