import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, XunPage } from './support/fixtures.ts';
import { test, untilKeptOffline } from './support/hosted.ts';

const LIST = 'docs/银行账单.pdf\ndocs/report-2024.txt\n';

const isIsolated = (page) => page.evaluate(() => crossOriginIsolated);

/** Changes the page and the service worker's record of it, as a new build would. */
function publish(host, version) {
  appendFileSync(join(host.folder, 'index.html'), `<meta name="version" content="${version}">`);
  const path = join(host.folder, 'service-worker.js');
  const entry = /("revision":")[^"]+(","url":"index\.html")/;
  expect(readFileSync(path, 'utf8')).toMatch(entry);
  writeFileSync(path, readFileSync(path, 'utf8').replace(entry, `$1version-${version}$2`));
}

const checkForUpdate = (page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

test('on a bare host the first visit has one thread, and later ones are isolated', async ({
  xun,
  page,
  disk,
  host,
}) => {
  await xun.add(disk.file('list.txt', LIST));
  expect(await xun.search('yinhang')).toEqual(['docs/银行账单.pdf']);
  expect(await isIsolated(page)).toBe(false);
  expect(host.requested.find((name) => name.endsWith('.wasm'))).toContain('single');

  await untilKeptOffline(page);
  await xun.open({ q: 'report' });
  expect(await xun.paths()).toEqual(['docs/report-2024.txt']);
  expect(await isIsolated(page)).toBe(true);
  const worker = page.workers().find((each) => each.url().includes('index.worker'));
  expect(await worker.evaluate('typeof SharedArrayBuffer')).toBe('function');

  const description = await page.evaluate(async () =>
    (await fetch(document.querySelector('link[rel="search"]').href)).text(),
  );
  expect(description).toContain(`template="${host.url}?q={searchTerms}"`);
});

test('after one visit everything works offline, also what it never loaded', async ({
  xun,
  page,
  disk,
  host,
  profile,
}) => {
  await untilKeptOffline(page);
  host.stop();
  await xun.add(disk.file('list.txt', LIST));
  expect(await xun.search('regex:\\d{4}')).toEqual(['docs/report-2024.txt']);

  const later = await profile.restart({ q: 'yinhangzd', engine: 'gpu' });
  // Waiting for the table of words must not pass for a failure of the GPU.
  await expect(later.status).toHaveAttribute('data-engine', 'gpu');
  expect(await later.paths()).toEqual(['docs/银行账单.pdf']);
  // An address that ends in a bare `?` is the same page.
  await later.open({});
  await later.add(disk.folder('音乐', ['重庆.mp3']));
  expect(await later.search('chongqing')).toEqual(['音乐/重庆.mp3']);
  await later.page.getByRole('button', { name: 'Settings' }).click();
  await expect(later.page.getByRole('dialog')).toBeVisible();
  await expect(later.alerts).toHaveCount(0);
});

test('an update waits to be accepted, reaches every tab and keeps the index', async ({
  xun,
  page,
  context,
  disk,
  host,
}) => {
  const versionOf = (tab) => tab.locator('meta[name="version"]').last();
  const offer = page.getByText('A new version of Xun is ready');
  await xun.add(disk.file('list.txt', LIST));
  await untilKeptOffline(page);
  await xun.search('report');
  await expect(page).toHaveURL(/q=report/);
  await expect(offer).toBeHidden();

  publish(host, 2);
  await checkForUpdate(page);
  await expect(offer).toBeVisible();
  await page.getByRole('button', { name: 'Later' }).click();
  await expect(offer).toBeHidden();
  const other = new XunPage(await context.newPage());
  await other.open();
  await expect(other.page.getByText('A new version of Xun is ready')).toBeVisible();
  await expect(versionOf(other.page)).toHaveCount(0);

  publish(host, 3);
  await page.bringToFront();
  await checkForUpdate(page);
  await page.getByRole('button', { name: 'Update' }).click();
  for (const tab of [page, other.page])
    await expect(versionOf(tab)).toHaveAttribute('content', '3');
  await xun.idle();
  expect(await xun.paths()).toEqual(['docs/report-2024.txt']);
});
