import { join } from 'node:path';
import { expect, test, type XunPage } from './support/fixtures.ts';

const sortedPaths = async (xun: XunPage) => (await xun.paths()).sort();

async function edit({ page }: XunPage, name: string) {
  const panel = page.locator('#sources');
  if (!(await panel.isVisible())) await page.getByRole('button', { name: /^Sources/ }).click();
  await panel.getByRole('button', { name: `Rename ${name},` }).click();
  return panel;
}

async function setRules(xun: XunPage, name: string, rules: string) {
  const panel = await edit(xun, name);
  await panel.getByRole('textbox', { name: 'Exclusions' }).fill(rules);
  await panel.getByRole('button', { name: 'Save' }).click();
  await xun.idle();
}

test('folders inside each other give no double rows, and namesakes stay apart', async ({
  xun,
  page,
  disk,
}) => {
  const outer = disk.folder('outer', ['docs/a.txt', 'a:b/docs/hidden.txt']);
  await xun.add(join(outer, 'docs'));
  await xun.add(outer);
  expect(await sortedPaths(xun)).toEqual(['outer', 'outer/docs', 'outer/docs/a.txt']);
  await xun.add(join(outer, 'docs'));
  await expect(page.getByText('docs is indexed already, as part of outer.')).toBeVisible();
  expect(await xun.entries()).toBe(3);

  // The browser hides `a:b` from the outer folder, so what lies in it is no double.
  await xun.add(join(outer, 'a:b/docs'));
  await xun.add(disk.folder('docs', ['other.txt']));
  await xun.search('.txt');
  expect(await sortedPaths(xun)).toEqual(['docs/hidden.txt', 'docs/other.txt', 'outer/docs/a.txt']);
  await page.getByRole('button', { name: /^Sources/ }).click();
  await expect(page.locator('#sources h3')).toHaveText(['outer', 'docs', 'docs (2)']);
});

test("a folder's exclusions hold through changes, and can be taken back", async ({ xun, disk }) => {
  const folder = disk.folder('app', ['a.js', '.git/HEAD', 'lib/node_modules/b.js']);
  await xun.add(folder);
  expect(await xun.entries()).toBe(7);
  const panel = await edit(xun, 'app');
  await panel.getByRole('button', { name: 'Exclude node_modules and .git' }).click();
  await xun.idle();
  expect(await sortedPaths(xun)).toEqual(['app', 'app/a.js', 'app/lib']);

  disk.file('app/node_modules/c.js');
  disk.file('app/d.js');
  await expect(xun.row('app/d.js')).toBeVisible();
  await xun.idle();
  expect(await xun.entries()).toBe(4);
  await panel.getByRole('button', { name: 'Rescan app' }).click();
  await xun.idle();
  expect(await xun.search('empty:')).toEqual([]);
  await xun.search('');
  expect(await xun.entries()).toBe(4);

  await setRules(xun, 'app', '.git');
  expect(await xun.entries()).toBe(8);
});

test("a list's name and exclusions are stored, and it says what it needs", async ({
  xun,
  disk,
}) => {
  const list = disk.file('disk.txt', '/a/keep.txt\n/a/x.tmp\n/cache/y\n');
  await xun.add(list);
  await setRules(xun, 'disk.txt', '*.tmp\n/cache/');
  expect(await sortedPaths(xun)).toEqual(['/a', '/a/keep.txt']);
  await setRules(xun, 'disk.txt', '*.tmp');
  expect(await xun.entries()).toBe(4);
  const panel = await edit(xun, 'disk.txt');
  await panel.getByRole('textbox', { name: 'Name' }).fill('Old server');
  await xun.page.keyboard.press('Enter');
  await xun.idle();

  await xun.open();
  await setRules(xun, 'Old server', '/cache');
  await expect(panel).toContainText('returns when you add the list again');
  await xun.add(list);
  expect(await sortedPaths(xun)).toEqual(['/a', '/a/keep.txt', '/a/x.tmp']);
  await expect(panel.locator('h3')).toHaveText(['Old server']);
  await expect(panel).not.toContainText('returns when');
});

test('an exclusion made during a crawl starts it again', async ({ xun, page, disk }) => {
  const outer = disk.folder('outer', ['docs/a.txt']);
  disk.largeFolder('outer/node_modules', 100, 150);
  await xun.add(join(outer, 'docs'));
  await xun.drop(outer);
  const panel = await edit(xun, 'outer');
  await expect(panel.getByRole('progressbar')).toBeVisible();
  await panel.getByRole('button', { name: 'Exclude node_modules and .git' }).click();
  await xun.idle();
  expect(await sortedPaths(xun)).toEqual(['outer', 'outer/docs', 'outer/docs/a.txt']);
  await expect(page.locator('#sources h3')).toHaveText(['outer']);
});
