// npm runs this before it packs the package, also from a git URL, and after every install in a
// checkout. Plain JavaScript, because nothing that could read TypeScript may be installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const { npm_command, npm_config_global, npm_config_local_prefix, npm_execpath } = process.env;

function npm(...args) {
  // Standard output is for what `npm pack` prints.
  const { status } = spawnSync(process.execPath, [npm_execpath, ...args], { stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// Whoever installs a checkout's dependencies builds next, and would do it twice.
const onlyInstallsDependencies =
  npm_config_local_prefix === process.cwd() &&
  npm_config_global !== 'true' &&
  !['pack', 'publish', 'link'].includes(npm_command);

if (!onlyInstallsDependencies) {
  if (!existsSync('node_modules/vite')) {
    npm('ci', '--include=dev', '--global=false', '--dry-run=false', '--prefix=.');
  }
  npm('run', 'build', '--global=false', '--prefix=.');
}
