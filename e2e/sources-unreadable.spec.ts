import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import config from '../playwright.config.ts';
import { expect, test } from './support/fixtures.ts';

if (process.getuid?.() === 0) {
  const { executablePath, env, ...rest } = config.use.launchOptions;
  const launcher = new URL('./support/browser-without-root-access.sh', import.meta.url);
  test.use({
    launchOptions: {
      ...rest,
      executablePath: fileURLToPath(launcher),
      env: { ...env, XUN_BROWSER: executablePath },
    },
  });
}

async function whileLocked(folder, action) {
  chmodSync(folder, 0o000);
  try {
    await action();
  } finally {
    chmodSync(folder, 0o700);
  }
}

test('a locked folder is reported and the rest is indexed', async ({ xun, disk, page }) => {
  const folder = disk.folder('home', ['locked/private.txt', 'open/public.txt']);
  await whileLocked(join(folder, 'locked'), () => xun.add(folder));
  expect((await xun.paths()).sort()).toEqual([
    'home',
    'home/locked',
    'home/open',
    'home/open/public.txt',
  ]);
  expect(await xun.search('empty:')).toEqual([]);
  await page.getByRole('button', { name: /^Sources/ }).click();
  await page.getByText('1 folder could not be read').click();
  await expect(page.getByText('home/locked', { exact: true })).toBeVisible();
});

test('a source that has become unreadable keeps its entries', async ({ xun, disk }) => {
  const folder = disk.folder('home', ['a.txt']);
  await xun.add(folder);
  await whileLocked(folder, () => xun.add(folder));
  await expect(xun.alerts).toContainText('home could not be read');
  expect(await xun.search('txt')).toEqual(['home/a.txt']);
});
