import { gzipSync } from 'node:zlib';
import { expect, test } from './support/fixtures.ts';

test('lists keep their paths as listed, and imply their folders', async ({ xun, disk }) => {
  await xun.add(
    disk.file('linux.txt', '/srv/a\\b\n/srv/年度报告.docx\n'),
    disk.file('windows.txt', '\uFEFFC:\\Users\\\r\n\r\n\\\\nas\\share\r\n'),
    disk.file('print0', '.\0./two\nlines\0'),
  );
  expect((await xun.paths()).sort()).toEqual([
    '//nas',
    '//nas/share',
    '/srv',
    '/srv/a\\b',
    '/srv/年度报告.docx',
    'C:',
    'C:/Users',
    'two\nlines',
  ]);
  expect(await xun.search('ndbg')).toEqual(['/srv/年度报告.docx']);
});

test('a list of many chunks is exact, and adding it again doubles nothing', async ({
  xun,
  disk,
}) => {
  const lines = Array.from({ length: 300_000 }, (_, n) => `/数据/part-${n % 1000}/文件-${n}.dat`);
  await xun.add(disk.file('disk.txt', lines.join('\n')));
  expect(await xun.entries()).toBe(301_001);
  await xun.add(disk.file('disk.txt', lines.slice(1).join('\n')));
  expect(await xun.entries()).toBe(301_000);
  expect(await xun.search('-299999.')).toEqual(['/数据/part-999/文件-299999.dat']);
});

test('a file that is no list is named with the cause, and changes nothing', async ({
  xun,
  disk,
}) => {
  await xun.add(disk.file('files.txt', 'a/b\n'));
  const badFiles = [
    [gzipSync('a/b\n'.repeat(1000)), 'files.txt is not a list of paths'],
    [Buffer.from('a/b\na/\xc4\xea\na/\xb6\xc8\n', 'latin1'), /files\.txt is not UTF-8.*Line 2/],
    ['\n', 'files.txt holds no paths'],
  ];
  for (const [content, message] of badFiles) {
    await xun.add(disk.file('files.txt', content));
    await expect(xun.alerts.last()).toContainText(message);
    expect((await xun.paths()).sort()).toEqual(['a', 'a/b']);
  }
});
