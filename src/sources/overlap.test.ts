import { expect, test } from 'vitest';
import { importList } from './list/import-list.ts';
import { refreshesList } from './overlap.ts';

async function shapeOf(paths) {
  const { outline, incomplete } = await importList(new Blob([paths.replaceAll(' ', '\n')]));
  return { roots: outline.roots, trunk: outline.trunk, incomplete };
}

test.each([
  ['the same folder', '/mnt/a /mnt/a/x /mnt/a/y', '/mnt/a /mnt/a/z /mnt/a/z/1', true],
  ['its only file', '/a/old', '/a/new', true],
  ['a folder that holds it', '/mnt/a/x /mnt/a/y', '/mnt/a/x /mnt/b/x', true],
  ['the working folder', '. ./a ./b', '. ./b ./b/c ./d', true],
  ['another drive', '/mnt/a /mnt/a/x', '/mnt/b /mnt/b/x', false],
  ['another drive that is empty', '/mnt/a/ /mnt/a/x', '/mnt/b/', false],
  ['another folder of the drive', 'C:\\a\\x C:\\a\\y', 'C:\\b\\x C:\\b\\y', false],
  ['one of its folders', '/ /etc /home /home/x', '/home /home/x', false],
  ['no name in common', 'a b', 'c d', false],
])('a list of %s', async (_name, earlier, later, isRefresh) => {
  expect(refreshesList(await shapeOf(later), await shapeOf(earlier))).toBe(isRefresh);
});

test('the first part of a list is not taken for a list of one of its folders', async () => {
  const part = { ...(await shapeOf('/a/x/1 /a/x/2')), incomplete: true };
  expect(refreshesList(part, await shapeOf('/a/x/1 /a/y/1'))).toBe(true);
  expect(refreshesList(part, await shapeOf('/a/y/1 /a/y/2'))).toBe(false);
});

test('a list that was stored without its trunk is known by its top-level names', async () => {
  expect(refreshesList(await shapeOf('/a/b/c'), { roots: ['a'], incomplete: false })).toBe(true);
});
