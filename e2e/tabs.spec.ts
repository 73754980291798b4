import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expectInPanel, expectPaths, holdTransaction, secondTab } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';

test('both tabs see every change, and the second takes over', async ({ xun, disk }) => {
  const folder = disk.folder('d', ['a.txt']);
  const second = await secondTab(xun);
  await xun.add(folder);
  await expectPaths(second, ['d', 'd/a.txt']);

  await second.add(disk.file('list.txt', 'listed\n'), folder);
  disk.file('d/b.txt');
  rmSync(join(folder, 'a.txt'));
  for (const tab of [xun, second]) await expectPaths(tab, ['d', 'd/b.txt', 'listed']);
  await expectInPanel(second, 'Kept up to date by another tab');

  await second.page.getByRole('button', { name: /^Sources/ }).click();
  await second.page.getByRole('button', { name: 'Remove list.txt' }).click();
  await second.page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expectPaths(xun, ['d', 'd/b.txt']);

  await xun.page.close();
  disk.file('d/c.txt');
  await expectPaths(second, ['d', 'd/b.txt', 'd/c.txt']);
});

test('one tab writes at a time, and the other goes on when it closes', async ({ xun, disk }) => {
  const second = await secondTab(xun);
  const held = await holdTransaction(xun.page, 'sources', 'put');
  await xun.drop(disk.file('first.txt', 'first\n'));
  await held();
  await second.drop(disk.file('second.txt', 'second\n'));
  await expect(second.alerts).toContainText('Waiting for another tab');
  await xun.page.close();
  await expectPaths(second, ['second']);
  await expect(second.alerts).toHaveCount(0);
});
