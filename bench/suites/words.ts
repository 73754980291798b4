// Plain words on each engine, beside the peers.
import type { App } from '../app.ts';
import type { Corpus } from '../corpus.ts';
import type { Peers } from '../peers.ts';
import { WORDS, plainCounts } from '../queries.ts';
import { code, figure, median, printTable, ratio, whole } from '../report.ts';
import {
  answersTo,
  medianOf,
  medianTime,
  timeKernels,
  timeQueries,
  type Settings,
} from '../timing.ts';

/** The sum of all words' median times. */
export interface WordTotals {
  gpu: number | undefined;
  cpu: number | undefined;
  auto: number | undefined;
  /** The most that `auto` took, on any word, over the better engine. */
  worstAuto: number;
}

export async function benchmarkWords(
  app: App,
  corpus: Corpus,
  settings: Settings,
  { peers, kernelRuns = 0 }: { peers?: Peers; kernelRuns?: number } = {},
): Promise<WordTotals> {
  const counts = plainCounts(corpus, WORDS);
  const queries = WORDS.map(({ text }, index) => ({ text, count: counts[index] }));
  const gpuAnswers = await answersTo(app, 'gpu', queries, settings);
  const gpu = gpuAnswers.map(medianTime);
  const roundTrip = settings.hasGpu
    ? await medianOf(3 * settings.runs, () => app.measure('emptyRoundTrip'))
    : undefined;
  const cpu = await timeQueries(app, 'cpu', queries, settings);
  const auto = await timeQueries(app, 'auto', queries, settings);

  const kernels = await timeKernels(app, queries, { ...settings, runs: kernelRuns });

  const rows = queries.map(({ text, count }, index) => ({
    Query: code(text),
    Matches: whole(count),
    GPU: figure(gpu[index]),
    'Its round trip': figure(median(gpuAnswers[index].map((each) => each.tripMilliseconds ?? NaN))),
    Kernels: figure(kernels[index].sum),
    CPU: figure(cpu[index]),
    Auto: figure(auto[index]),
    'By kernel': kernels[index].parts,
  }));
  const entries = whole(corpus.paths.length);
  printTable(`Words in ${entries} entries, ms; empty round trip ${figure(roundTrip)} ms`, rows);
  if (peers) await printPeers(app, peers, gpu, cpu);

  const total = (times: (number | undefined)[]): number | undefined =>
    times.reduce((sum, time) => (sum === undefined || time === undefined ? undefined : sum + time));
  const best = cpu.map((time, index) => Math.min(time ?? Infinity, gpu[index] ?? Infinity));
  const worstAuto = Math.max(...auto.map((time, index) => (time ?? NaN) / best[index]));
  return { gpu: total(gpu), cpu: total(cpu), auto: total(auto), worstAuto };
}

async function printPeers(
  app: App,
  peers: Peers,
  gpu: (number | undefined)[],
  cpu: (number | undefined)[],
): Promise<void> {
  const rows: Record<string, string>[] = [];
  for (const [index, { text }] of WORDS.entries()) {
    const [fzf, ripgrep, plocate] = [peers.fzf(text), peers.ripgrep(text), peers.plocate(text)];
    const { milliseconds: includes } = await app.measure('plainLoop', text);
    rows.push({
      Query: code(text),
      fzf: figure(fzf),
      rg: figure(ripgrep),
      plocate: figure(plocate),
      includes: figure(includes),
      'fzf / GPU': ratio(fzf, gpu[index]),
      'plocate / GPU': ratio(plocate, gpu[index]),
      'fzf / CPU': ratio(fzf, cpu[index]),
      'rg / CPU': ratio(ripgrep, cpu[index]),
      'includes / CPU': ratio(includes, cpu[index]),
    });
  }
  printTable('The same words in other tools, ms', rows);
}
