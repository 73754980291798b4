// Content search in the built app, on a log and on real text, with every count held to ripgrep's.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { MAX_WINDOW_ROWS, type EngineChoice } from '../src/engine/answer.ts';
import type { Timed } from '../src/engine/instruments.ts';
import { App, serveBuild } from './app.ts';
import {
  keepDroppedFolder,
  loopOverLines,
  onlyRead,
  ripgrep,
  type Counted,
} from './content/baselines.ts';
import { copyText, writeLog, type Body } from './content/texts.ts';
import { versionOf } from './peers.ts';
import { code, figure, median, printTable, ratio, whole } from './report.ts';
import { QUERY_GAP_MS } from './timing.ts';

interface Subject {
  title: string;
  body: Body;
  /** Picks its files in Xun, and names them to ripgrep. */
  filter: string;
  path: string;
  words: string[];
}

const USAGE = `Usage: tsx bench/content.ts TEXT_FOLDER... [--megabytes 1000] [--files 10000] [--lines 1000000] [--runs 5]
It needs a build, and ripgrep on PATH.`;
/** The most that the settings offer, for text in memory and on the GPU. */
const BUDGET_MB = 2048;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    megabytes: { type: 'string', default: '1000' },
    files: { type: 'string', default: '10000' },
    lines: { type: 'string', default: '1000000' },
    runs: { type: 'string', default: '5' },
  },
});
const [megabytes, files, lines, runs] = [
  values.megabytes,
  values.files,
  values.lines,
  values.runs,
].map(Number);
if (
  positionals.length === 0 ||
  ![megabytes, files, lines, runs].every((n) => n >= 1) ||
  !versionOf('rg')
) {
  console.error(USAGE);
  process.exit(2);
}

function ask(app: App, { filter }: Subject, word: string, engine: EngineChoice): Promise<Timed> {
  return app.measure('search', { text: `${filter} content:"${word}"`, engine });
}

function expectEqual(what: string, found: unknown[], expected: unknown[]): void {
  if (found.join() !== expected.join())
    throw new Error(`${what}: found ${found}, not ${expected}.`);
}

async function allLines(app: App, { count }: Timed): Promise<number> {
  let sum = 0;
  for (let offset = 0; offset < count; offset += MAX_WINDOW_ROWS) {
    sum += (await app.measure('moveWindow', { offset, limit: MAX_WINDOW_ROWS })).lines;
  }
  return sum;
}

async function firstQuery(
  app: App,
  subject: Subject,
  expected: Counted,
): Promise<Record<string, string>> {
  const { paths } = subject.body;
  const read = await onlyRead(app.page, paths, 'whole');
  const streamed = paths.length === 1 ? await onlyRead(app.page, paths, 'streamed') : undefined;
  const first = await ask(app, subject, subject.words[0], 'auto');
  expectEqual(
    'Files matched and read',
    [first.count, first.filesRead],
    [expected.files, paths.length],
  );
  return {
    Text: subject.title,
    'Only reading, ms': figure(read),
    'Only streaming, ms': figure(streamed),
    'First query, ms': figure(first.milliseconds),
    'Query / reading': ratio(first.milliseconds, read),
    'Query / streaming': ratio(first.milliseconds, streamed),
  };
}

/** Each word's median time, from the query's text to its count and first rows with their lines. */
async function furtherQueries(
  app: App,
  subject: Subject,
  expected: Counted[],
  engine: EngineChoice,
  rounds: number,
): Promise<number[]> {
  const times: number[][] = subject.words.map(() => []);
  // The first round is not timed: it sends the text to the GPU, or lets `auto` take its measure.
  for (let round = 0; round <= rounds; round++) {
    for (const [index, word] of subject.words.entries()) {
      await sleep(QUERY_GAP_MS);
      const answer = await ask(app, subject, word, engine);
      const asked = engine === 'auto' ? answer.engine : engine;
      const { files, lines } = expected[index];
      expectEqual(word, [answer.count, answer.filesRead, answer.engine], [files, 0, asked]);
      if (round > 0) times[index].push(answer.milliseconds);
      else expectEqual(`Lines with ${word}`, [await allLines(app, answer)], [lines]);
    }
  }
  return times.map((each) => median(each) ?? NaN);
}

async function benchmark(
  app: App,
  subject: Subject,
  hasGpu: boolean,
): Promise<Record<string, string>> {
  const { words, body } = subject;
  const peer = words.map((word) => ripgrep(word, subject.path));
  const first = await firstQuery(app, subject, peer[0]);
  const cpu = await furtherQueries(app, subject, peer, 'cpu', runs);
  const gpu = hasGpu ? await furtherQueries(app, subject, peer, 'gpu', runs) : [];
  const auto = await furtherQueries(app, subject, peer, 'auto', Math.min(runs, 3));
  const loop = body.paths.length === 1 ? await loopOverLines(app.page, body.paths[0], words) : [];
  loop.forEach(({ lines }, index) => expectEqual('The loop', [lines], [peer[index].lines]));
  printTable(
    `A further query: ${subject.title}`,
    words.map((word, index) => ({
      Word: code(word),
      Files: whole(peer[index].files),
      Lines: whole(peer[index].lines),
      'GPU, ms': figure(gpu[index]),
      'CPU, ms': figure(cpu[index]),
      'Auto, ms': figure(auto[index]),
      '`rg -Fic`, ms': figure(peer[index].milliseconds),
      'rg / GPU': ratio(peer[index].milliseconds, gpu[index]),
      'rg / CPU': ratio(peer[index].milliseconds, cpu[index]),
      ...(loop[index] && {
        'JavaScript loop, ms': figure(loop[index].milliseconds),
        'Loop / GPU': ratio(loop[index].milliseconds, gpu[index]),
      }),
    })),
  );
  return first;
}

function subjectsIn(root: string): Subject[] {
  const log = writeLog(root, 'server.log', lines);
  const text = copyText(positionals, root, files, megabytes * 1e6);
  const size = (bytes: number): string => `${figure(bytes / 1e6)} MB`;
  return [
    {
      title: `a log of ${whole(lines)} lines, ${size(log.bytes)}`,
      body: log,
      filter: 'ext:log',
      path: join(root, 'server.log'),
      words: ['timeout', 'disk full', 'user=4242 ', '订单', 'info'],
    },
    {
      title: `${whole(text.paths.length)} files, ${size(text.bytes)} (${size(text.distinctBytes)} not repeated)`,
      body: text,
      filter: 'ext:txt',
      path: join(root, 'text'),
      words: ['timeout', 'not implemented', 'zqxjk', 'über', 'return'],
    },
  ];
}

const root = mkdtempSync(join(tmpdir(), 'xun-bench-text-'));
const site = await serveBuild();
const app = await App.launch(site);
try {
  const subjects = subjectsIn(root);
  writeFileSync(join(root, 'small.md'), 'start');
  await app.page.evaluate((megabytes) => {
    localStorage.setItem('xun.content', JSON.stringify({ textBytes: megabytes * 2 ** 20 }));
    localStorage.setItem('xun.gpu', JSON.stringify({ budget: String(megabytes) }));
  }, BUDGET_MB);
  await app.xun.open();
  await keepDroppedFolder(app.page);
  await app.add(root);

  const [gpu] = await app.measure('reports');
  const hasGpu = gpu.available && !gpu.software;
  console.log(`Adapter: ${gpu.device || 'none'}${hasGpu ? '' : ' (not used)'}`);
  console.log(`CPU: ${cpus()[0].model}, ${availableParallelism()} cores`);
  console.log(`Chromium ${app.context.browser()?.version()}, ripgrep ${versionOf('rg')}`);
  const start = await app.measure('search', { text: 'ext:md content:start', engine: 'auto' });
  console.log(`Starting the content worker, once a visit: ${figure(start.milliseconds)} ms`);

  const firsts: Record<string, string>[] = [];
  for (const subject of subjects) firsts.push(await benchmark(app, subject, hasGpu));
  printTable('The first query, with a warm page cache', firsts);
} finally {
  await app.close();
  site.close();
  rmSync(root, { recursive: true, force: true });
}
