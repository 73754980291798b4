import { expectPaths, kill, numberedList, workerNamed } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';

test('a dead index worker is replaced, and watches again', async ({ xun, disk, page }) => {
  await xun.add(disk.folder('d', ['a.txt', 'b.doc']));
  await xun.search('txt');
  await kill(await workerNamed(page, 'index'));
  disk.file('d/c.txt');
  await expectPaths(xun, ['d/a.txt', 'd/c.txt']);
  expect(await xun.search('doc')).toEqual(['d/b.doc']);
});

test('a crawl whose worker dies is run again', async ({ xun, disk, page }) => {
  await xun.drop(disk.largeFolder('large', 40, 99));
  await expect(xun.rows.first()).toBeVisible();
  await kill(await workerNamed(page, 'ingest'));
  await xun.idle();
  await xun.search('file- size:0');
  expect(await xun.count()).toBe(40 * 99);
  await expect(xun.alerts).toHaveCount(0);
});

test('a query whose scanning thread dies is still answered', async ({ xun, disk, page }) => {
  test.skip((await page.evaluate('navigator.hardwareConcurrency')) < 2, 'One core has no pool.');
  await xun.open({ engine: 'cpu' });
  await xun.add(disk.file('list.txt', numberedList('list', 140_000)));
  const thread = await workerNamed(page, 'scan');
  const died = thread.waitForEvent('close');
  await thread.evaluate('self.onmessage = () => close(); 0');
  await xun.search('9999');
  await died;
  const expected = numberedList('', 140_000)
    .split('\n')
    .filter((line) => line.includes('9999'));
  expect(await xun.count()).toBe(expected.length);
  expect(await workerNamed(page, 'scan')).not.toBe(thread);
  await expect(xun.alerts).toHaveCount(0);
});
