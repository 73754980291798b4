import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';

const LARGE = { folders: 200, filesEach: 99, entries: 20_001 };

test('every entry of a dropped folder is indexed, with its size and date', async ({
  xun,
  disk,
}) => {
  const folder = disk.folder('工作', {
    '2020/年度报告.docx': { content: 'x'.repeat(5000), modified: new Date(2020, 5, 15) },
    'notes.txt': 'x',
    'vacant/': '',
  });
  await xun.add(folder);
  expect((await xun.paths()).sort()).toEqual([
    '工作',
    '工作/2020',
    '工作/2020/年度报告.docx',
    '工作/notes.txt',
    '工作/vacant',
  ]);
  expect(await xun.search('size:>1000')).toEqual(['工作/2020/年度报告.docx']);
  expect(await xun.search('dm:2020')).toEqual(['工作/2020/年度报告.docx']);
  expect(await xun.search('empty:')).toEqual(['工作/vacant']);
});

test('rows arrive before the crawl has ended', async ({ xun, disk, page }) => {
  const folder = disk.largeFolder('large', LARGE.folders, LARGE.filesEach);
  const watch = await page.evaluateHandle(() => ({
    atFirstRow: new Promise((resolve) => {
      new MutationObserver(() => {
        const status = document.querySelector('[role="status"]');
        if (document.querySelector('[data-path]')) resolve({ ...status.dataset });
      }).observe(document.body, { subtree: true, childList: true });
    }),
  }));
  await xun.drop(folder);
  const { busy, entries } = await watch.evaluate(({ atFirstRow }) => atFirstRow);
  expect(busy).toBe('true');
  expect(Number(entries)).toBeLessThan(LARGE.entries);
  await expect(xun.status).toHaveAttribute('data-entries', String(LARGE.entries));
});

test('more sibling folders than the crawl keeps handles for', async ({ xun, disk }) => {
  await xun.add(disk.largeFolder('wide', 2500, 1));
  await xun.search('file- size:0');
  expect([await xun.entries(), await xun.count()]).toEqual([5001, 2500]);
});

test('cancelling keeps what was found, also after a restart', async ({ xun, disk, profile }) => {
  await xun.drop(disk.largeFolder('large', LARGE.folders, LARGE.filesEach));
  await expect(xun.rows.first()).toBeVisible();
  await xun.page.getByRole('button', { name: 'Cancel' }).dispatchEvent('click');
  await xun.idle();
  const found = await xun.entries();
  expect(found).toBeGreaterThan(1);
  expect(found).toBeLessThan(LARGE.entries);
  expect(await (await profile.restart()).entries()).toBe(found);
});

test('cancelling a rescan keeps the complete index', async ({ xun, disk, profile }) => {
  const folder = disk.largeFolder('large', 40, 99);
  await xun.add(folder);
  await xun.drop(folder);
  await xun.page.getByRole('button', { name: 'Cancel' }).dispatchEvent('click');
  await xun.idle();
  const later = await profile.restart({ q: 'file- size:0' });
  expect([await later.entries(), await later.count()]).toEqual([4001, 40 * 99]);
});

test('dropping a folder again rescans it', async ({ xun: first, disk, profile }) => {
  const folder = disk.folder('docs', ['kept.txt', 'old.txt']);
  await first.add(folder);
  // Without permission nothing watches it.
  const xun = await profile.restart();
  rmSync(join(folder, 'old.txt'));
  disk.file('docs/new.txt');
  await xun.add(folder);
  expect((await xun.search('txt')).sort()).toEqual(['docs/kept.txt', 'docs/new.txt']);
});

test('a name that is not UTF-8 is reported', async ({ xun, disk, page }) => {
  test.skip(process.platform !== 'linux', 'Other systems refuse such names.');
  const folder = disk.folder('odd', ['good.txt', 'inner/']);
  writeFileSync(Buffer.concat([Buffer.from(`${folder}/inner/`), Buffer.of(0xff)]), '');
  await xun.add(folder);
  expect((await xun.paths()).sort()).toEqual(['odd', 'odd/good.txt', 'odd/inner']);
  expect(await xun.search('empty:')).toEqual([]);
  await page.getByRole('button', { name: /^Sources/ }).click();
  await expect(page.getByText('odd/inner/\uFFFD')).toBeAttached();
});

test('no request leaves the origin, or holds a name', async ({ xun, disk, context, baseURL }) => {
  const requests = [];
  context.on('request', (request) => requests.push(request));
  await xun.open();
  await xun.add(disk.folder('secret-folder', ['secret-file.txt']));
  await xun.add(disk.file('secret-list.txt', '/secret-path\n'));
  expect(await xun.search('secret')).toHaveLength(3);
  // The watch reaches into the workers.
  expect(requests.some((request) => request.url().includes('ingest.worker'))).toBe(true);
  const suspect = requests.filter(
    (request) =>
      request.method() !== 'GET' ||
      request.url().includes('secret') ||
      !request.url().replace('blob:', '').startsWith(baseURL),
  );
  expect(suspect.map((request) => request.url())).toEqual([]);
});
