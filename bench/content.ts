// Content search in the built app, on a log and on real text, with every count held to ripgrep's.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { App, serveBuild } from './app.ts';
import { keepDroppedFolder } from './content/baselines.ts';
import { writeSubjects } from './content/subjects.ts';
import {
  benchmarkFurtherQueries,
  firstQuery,
  printFirstQueries,
  type FirstQuery,
} from './content/suite.ts';
import { versionOf } from './peers.ts';
import { figure } from './report.ts';

const USAGE = `Usage: tsx bench/content.ts TEXT_FOLDER... [--megabytes 1000] [--files 10000] [--lines 1000000] [--runs 9] [--visits 5]
It needs a build, and ripgrep on PATH.`;
/** The most that the settings offer, for text in memory and on the GPU. */
const BUDGET_MB = 2048;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    megabytes: { type: 'string', default: '1000' },
    files: { type: 'string', default: '10000' },
    lines: { type: 'string', default: '1000000' },
    runs: { type: 'string', default: '9' },
    visits: { type: 'string', default: '5' },
  },
});
const [megabytes, files, lines, runs, visits] = (
  ['megabytes', 'files', 'lines', 'runs', 'visits'] as const
).map((name) => Number(values[name]));
const areCounts = [megabytes, files, lines, runs, visits].every((count) => count >= 1);
if (positionals.length === 0 || !areCounts || !versionOf('rg')) {
  console.error(USAGE);
  process.exit(2);
}

const root = mkdtempSync(join(tmpdir(), 'xun-bench-text-'));
const site = await serveBuild();

/** In a new browser, whose memory is as untouched as a user's at the first query. */
async function visit<T>(work: (app: App, startMs: number) => Promise<T>): Promise<T> {
  const app = await App.launch(site);
  try {
    await app.page.evaluate((megabytes) => {
      localStorage.setItem('xun.content', JSON.stringify({ textBytes: megabytes * 2 ** 20 }));
      localStorage.setItem('xun.gpu', JSON.stringify({ budget: String(megabytes) }));
    }, BUDGET_MB);
    await app.xun.open();
    await keepDroppedFolder(app.page);
    await app.add(root);
    const start = await app.measure('search', { text: 'ext:md content:start', engine: 'auto' });
    return await work(app, start.milliseconds);
  } finally {
    await app.close();
  }
}

/** Returns whether it has a real GPU. */
async function describeMachine(app: App, startMs: number): Promise<boolean> {
  const [gpu] = await app.measure('reports');
  const hasGpu = gpu.available && !gpu.software;
  console.log(`Adapter: ${gpu.device || 'none'}${hasGpu ? '' : ' (not used)'}`);
  console.log(`CPU: ${cpus()[0].model}, ${availableParallelism()} cores`);
  console.log(`Chromium ${app.context.browser()?.version()}, ripgrep ${versionOf('rg')}`);
  console.log(`Starting the content worker, once a visit: ${figure(startMs)} ms`);
  return hasGpu;
}

try {
  const subjects = writeSubjects(root, positionals, { lines, files, megabytes });
  writeFileSync(join(root, 'small.md'), 'start');
  const firsts = subjects.map((): FirstQuery[] => []);
  for (let round = 1; round < visits; round++) {
    await visit(async (app) => {
      for (const [at, subject] of subjects.entries())
        firsts[at].push(await firstQuery(app, subject));
    });
  }
  await visit(async (app, startMs) => {
    const hasGpu = await describeMachine(app, startMs);
    for (const [at, subject] of subjects.entries()) {
      firsts[at].push(await firstQuery(app, subject));
      await benchmarkFurtherQueries(app, subject, { runs, hasGpu });
    }
  });
  printFirstQueries(subjects, firsts);
} finally {
  site.close();
  rmSync(root, { recursive: true, force: true });
}
