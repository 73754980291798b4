// Each kind of query against a plain word, and pinyin against pinyin-pro.
import { match } from 'pinyin-pro';
import type { App } from '../app.ts';
import { nameOf, type Corpus } from '../corpus.ts';
import { KINDS, PLAIN_WORD, plainCounts, word } from '../queries.ts';
import { code, figure, printTable, ratio, whole } from '../report.ts';
import { timeKernels, timeQueries, type Settings } from '../timing.ts';

const PINYIN_QUERY = word('zhongshu');

export async function benchmarkKinds(app: App, corpus: Corpus, settings: Settings): Promise<void> {
  const kinds = Object.entries({ 'plain word': [PLAIN_WORD], ...KINDS }).flatMap(
    ([kind, queries]) => queries.map((query) => ({ kind, ...query })),
  );
  const counts = plainCounts(corpus, kinds);
  const queries = kinds.map(({ text }, index) => ({ text, count: counts[index] }));
  const gpu = await timeQueries(app, 'gpu', queries, settings);
  const cpu = await timeQueries(app, 'cpu', queries, settings);
  const kernels = await timeKernels(app, queries, settings);
  const kernelSums = kernels.map(({ sum }) => sum);

  const beside = (times: (number | undefined)[], index: number): string =>
    times[index] === undefined ? '-' : `${figure(times[index])} (${ratio(times[index], times[0])})`;
  printTable(
    `Kinds of query in ${whole(corpus.paths.length)} entries, ms and times the plain word`,
    kinds.map(({ kind, text }, index) => ({
      Kind: kind,
      Query: code(text),
      Matches: whole(counts[index]),
      GPU: beside(gpu, index),
      Kernels: beside(kernelSums, index),
      CPU: beside(cpu, index),
      'By kernel': kernels[index].parts,
    })),
  );
}

export async function benchmarkPinyin(app: App, corpus: Corpus, settings: Settings): Promise<void> {
  const { text } = PINYIN_QUERY;
  const [count] = plainCounts(corpus, [PINYIN_QUERY]);
  const [gpu] = await timeQueries(app, 'gpu', [{ text, count }], settings);
  const [cpu] = await timeQueries(app, 'cpu', [{ text, count }], settings);
  const names = corpus.paths.map(nameOf);
  const options = { continuous: true, precision: 'start', v: true } as const;
  const start = performance.now();
  const found = names.filter((name) => match(name, text, options) !== null).length;
  const loop = performance.now() - start;
  printTable(`Pinyin in ${whole(names.length)} entries with distinct Chinese names, ms`, [
    {
      Query: code(text),
      Matches: whole(count),
      GPU: figure(gpu),
      CPU: figure(cpu),
      'pinyin-pro': `${figure(loop)} (${whole(found)} matches)`,
      'pinyin-pro / GPU': ratio(loop, gpu),
      'pinyin-pro / CPU': ratio(loop, cpu),
    },
  ]);
}
