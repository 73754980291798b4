// `xun list` against `find -printf` on one folder: whole processes, warm caches, taking turns.
//   npm run build && npx tsx bench/list.ts [FOLDER]
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Disk } from '../e2e/support/disk.ts';
import { figure, median, printTable, ratio, whole } from './report.ts';

const ROUNDS = 5;

function timed([program, ...args]: string[]): { ms: number; printed: string } {
  const start = performance.now();
  const { error, status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  if (error || status !== 0) throw error ?? new Error(`${program} failed: ${stderr}`);
  return { ms: performance.now() - start, printed: stdout };
}

const disk = new Disk();
try {
  const folder = process.argv[2] ?? disk.largeFolder('tree', 10_000, 29);
  const found = join(disk.root, 'found');
  const xun = [process.execPath, 'bin/generated/xun.js', 'list', folder, '-o'];
  const commands = {
    'find -printf': ['find', folder, '-fprintf', found, '%p,%s,%T@,%y\\0'],
    'xun list, plain': [...xun, join(disk.root, 'list.efu')],
    'xun list, gzipped': [...xun, join(disk.root, 'list.efu.gz')],
  };

  const [, ...summaries] = Object.values(commands).map((command) => timed(command).printed);
  const entries = readFileSync(found).filter((byte) => byte === 0).length;
  for (const summary of summaries) {
    if (!summary.startsWith(`Listed ${entries} `)) throw new Error(`Not ${entries}: ${summary}`);
  }

  const rounds = Array.from({ length: ROUNDS }, () =>
    Object.values(commands).map((command) => timed(command).ms),
  );
  const medianOf = (command: number): number => median(rounds.map((times) => times[command]));
  printTable(
    `Listing ${whole(entries)} entries, median of ${ROUNDS}`,
    Object.keys(commands).map((name, command) => ({
      Program: name,
      ms: figure(medianOf(command)),
      'Against find': ratio(medianOf(command), medianOf(0)),
    })),
  );
} finally {
  disk.remove();
}
