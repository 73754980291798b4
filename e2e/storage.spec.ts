import { rmSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';

test('the next visit needs neither a crawl nor permission', async ({ xun, disk, profile }) => {
  const folder = disk.folder('工作', { '年度报告.docx': 'x'.repeat(5000) });
  await xun.add(folder, disk.file('server.txt', '/srv/年度报告.pdf\n'));
  // First, or the watch may see the change and save it.
  await xun.page.context().close();
  rmSync(disk.root, { recursive: true });

  const later = await profile.restart({ q: 'ndbg' });
  expect((await later.paths()).sort()).toEqual(['/srv/年度报告.pdf', '工作/年度报告.docx']);
  expect(await later.search('size:>1000')).toEqual(['工作/年度报告.docx']);
  await expect(later.alerts).toHaveCount(0);
});

test('a folder dropped again after a restart is the same source', async ({
  xun,
  disk,
  profile,
}) => {
  const folder = disk.folder('docs', ['a.txt']);
  await xun.add(folder);
  await xun.page.context().close();
  disk.file('docs/b.txt');

  const later = await profile.restart();
  expect(await later.entries()).toBe(2);
  await later.add(folder);
  expect((await later.paths()).sort()).toEqual(['docs', 'docs/a.txt', 'docs/b.txt']);
});

test('a full quota is reported, and the other sources are intact', async ({
  xun,
  disk,
  profile,
  baseURL,
}) => {
  const session = await xun.page.context().newCDPSession(xun.page);
  const { origin } = new URL(baseURL);
  const { usage } = await session.send('Storage.getUsageAndQuota', { origin });
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + 5_000_000 });
  await xun.add(disk.file('small.txt', 'small\n'));
  const lines = Array.from({ length: 400_000 }, (_, n) => `large/${n}`);
  await xun.add(disk.file('large.txt', lines.join('\n')));
  await expect(xun.alerts).toContainText('large.txt could not be saved');
  await expect(xun.page.getByRole('button', { name: 'Rebuild' })).toBeVisible();
  expect(await xun.entries()).toBe(400_002);

  expect(await (await profile.restart()).paths()).toEqual(['small']);
});
