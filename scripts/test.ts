// Every check and test, ending in one line of counts. A check that has no tests counts as one.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from './find-browser.ts';

interface Tally {
  passed: number;
  failed: number;
}

interface VitestReport {
  numPassedTests: number;
  numFailedTests: number;
}

interface PlaywrightReport {
  stats: { expected: number; unexpected: number; flaky: number };
}

const reports = mkdtempSync(join(tmpdir(), 'xun-reports-'));
const total: Tally = { passed: 0, failed: 0 };
const failedSteps: string[] = [];

function run([program, ...args]: string[], env: Record<string, string> = {}): boolean {
  console.log(`\n> ${program} ${args.join(' ')}`);
  const result = spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (result.error) console.error(result.error.message);
  return result.status === 0;
}

function record(step: string, { passed, failed }: Tally): void {
  total.passed += passed;
  total.failed += failed;
  if (failed > 0) failedSteps.push(step);
}

function check(step: string, succeeded: boolean): boolean {
  record(step, { passed: Number(succeeded), failed: Number(!succeeded) });
  return succeeded;
}

/** A runner that crashed, or ran nothing, has failed even though none of its tests did. */
function suite<Report>(
  step: string,
  runInto: (reportFile: string) => boolean,
  count: (report: Report) => Tally,
): void {
  const file = join(reports, `${step}.json`);
  const succeeded = runInto(file);
  const { passed, failed } = existsSync(file)
    ? count(JSON.parse(readFileSync(file, 'utf8')) as Report)
    : { passed: 0, failed: 0 };
  record(step, { passed, failed: succeeded && passed > 0 ? failed : Math.max(1, failed) });
}

function installFromApt(name: string): void {
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo'];
  const apt = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  if (existsSync('/etc/debian_version')) {
    run([...apt, 'update']);
    run([...apt, 'install', '--yes', '--no-install-recommends', name]);
  }
}

function installBrowser(): boolean {
  installFromApt('chromium');
  if (findBrowser()) return true;
  console.error('No Chrome or Chromium was found. Install one, or set XUN_BROWSER to its path.');
  return false;
}

if (!findBrowser() && !installBrowser()) check('Browser', false);
// Content search is held to its answers, and that test fails without it.
if (spawnSync('rg', ['--version']).error) installFromApt('ripgrep');

const built = check('Build', run(['npm', 'run', 'build']));
check('Prettier', run(['npx', 'prettier', '--check', '.']));
check('ESLint', run(['npx', 'eslint', '--max-warnings=0', '.']));
check('svelte-check', run(['npm', 'run', 'check']));
suite<VitestReport>(
  'Vitest',
  (file) =>
    run(['npx', 'vitest', 'run', '--reporter=default', '--reporter=json', `--outputFile=${file}`]),
  (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests }),
);
// Without this build they would test an older one.
if (built) {
  suite<PlaywrightReport>(
    'Playwright',
    (file) =>
      run(['npx', 'playwright', 'test', '--reporter=list,json'], {
        PLAYWRIGHT_JSON_OUTPUT_FILE: file,
        XUN_DIST: 'dist',
      }),
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
  );
}

rmSync(reports, { recursive: true });
if (failedSteps.length > 0) console.log(`\nFailed: ${failedSteps.join(', ')}`);
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
