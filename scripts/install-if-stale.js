// Plain JavaScript, because it runs before anything that could read TypeScript is installed.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  const { status } = spawnSync('npm', ['ci', '--include=dev'], { stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
