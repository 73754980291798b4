import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { IndexBuilder } from '../../index/builder.ts';
import { Segment } from '../../index/segment.ts';
import { pathsIn } from '../read-back.test-support.ts';
import { importList } from './import-list.ts';

async function read(content, chunkBytes = undefined) {
  const builder = new IndexBuilder();
  const options = { signal: new AbortController().signal, onProgress() {}, chunkBytes };
  await importList(new Blob([content]), builder, options);
  return pathsIn(builder.build().map(Segment.of));
}

const latin1 = (text) => Buffer.from(text, 'latin1');
const goodLines = (count) => Array.from({ length: count }, (_, n) => `/d/f${n}\n`).join('');

describe('a list gives its paths as listed', () => {
  test.each([
    ['implied folders', '/usr/bin/ls', ['/usr/', '/usr/bin/', '/usr/bin/ls']],
    ['a final separator', 'a/\nb', ['a/', 'b']],
    ['a later child', 'a\nz\na/b', ['a/', 'a/b', 'z']],
    ['BOM, CRLF and blank lines', '\uFEFFa/b\r\n\r\n \t\r\na/c\r\n', ['a/', 'a/b', 'a/c']],
    ['find .', '.\n./a\n./a/.b\n.//c\n./a/./d\n', ['a/', 'a/.b', 'a/d', 'c']],
    ['find /', '/\n/etc\n', ['/etc']],
    ['find ..', '../a\n', ['../', '../a']],
    ['doubled separators and repeats', '/a//b\n/a/b\n///a/b\n/a/b', ['/a/', '/a/b']],
    ['a rooted and a relative twin', '/a\na', ['/a', 'a']],
    ['NUL separators', './a\nb\0./c\r\0./d\0', ['a\nb', 'c\r', 'd']],
    ['spaces', ' a /b ', [' a /', ' a /b ']],
    ['a backslash in a Linux name', 'x\\y\n/a/b\\c', ['/a/', '/a/b\\c', 'x\\y']],
    ['a drive', 'C:\\Users\\年\nC:/Users\\b\\', ['C:/', 'C:/Users/', 'C:/Users/b/', 'C:/Users/年']],
    ['UNC', '/x\n\\\\nas\\s\\f', ['//nas/', '//nas/s/', '//nas/s/f', '/x']],
    ['no slash at all', '.\\a\\b\na\\c', ['a/', 'a/b', 'a/c']],
    ['both systems', 'D:\\a\nb\\c\n/d\\e', ['/d\\e', 'D:/', 'D:/a', 'b/', 'b/c']],
  ])('%s', async (_name, content, paths) => {
    expect(await read(content)).toEqual(paths);
  });

  test('a slash far into the file still makes backslashes part of names', async () => {
    expect(await read(`${'a\\b\n'.repeat(50_000)}c/d`)).toEqual(['a\\b', 'c/', 'c/d']);
  });

  test('a line longer than many chunks', async () => {
    const name = '长'.repeat(100_000);
    expect(await read(`a/${name}\0b\0`, 4096)).toEqual(['a/', `a/${name}`, 'b']);
  });

  test('a stray name that is not UTF-8, however many lines it opens', async () => {
    const paths = await read(latin1('/d/a\n/d/caf\xe9/b\n/d/c\n/d/caf\xe9/e\n'));
    expect(paths.filter((path) => path.includes('caf'))).toEqual([
      '/d/caf\uFFFD/',
      '/d/caf\uFFFD/b',
      '/d/caf\uFFFD/e',
    ]);
  });

  test('strays that differ only in their bad bytes stay apart', async () => {
    const paths = await read(latin1(`${goodLines(200)}/d/\xe9.txt\n/d/\xe8.txt\n/d/\xe9.txt\n`));
    expect(paths.slice(-3)).toEqual(['/d/f99', '/d/\uFFFD.txt', '/d/\uFFFD2.txt']);
  });

  test('a stray control character', async () => {
    expect(await read(`${goodLines(5)}/d/\x1b[0m\n`)).toContain('/d/\x1b[0m');
  });
});

test.each([
  ['nothing', '', 'empty-list', ''],
  ['blank lines', '\uFEFF\r\n  \n.\n', 'empty-list', ''],
  ['UTF-16', Buffer.from('\uFEFF文件\n', 'utf16le'), 'unknown-encoding', '1'],
  ['UTF-16 without a BOM', Buffer.from('C:\\Users\\a\r\n', 'utf16le'), 'unknown-encoding', '1'],
  ['GBK', latin1(`${goodLines(20)}/d/\xc4\xea\n/d/\xb6\xc8\n/d/\xb1\xa8\n`), 'unknown-encoding', '21'],
  ['one bad line', latin1('/home/me/\xff'), 'unknown-encoding', '1'],
  ['a NUL inside a line', `${goodLines(3)}/d/a\0b\n`, 'not-a-list', '4'],
  ['zeros', new Uint8Array(1000), 'not-a-list', '1'],
  ['gzip', gzipSync(goodLines(5000)), 'not-a-list', '1'],
])('%s is refused', async (_name, content, cause, detail) => {
  await expect(read(content)).rejects.toMatchObject({ problem: { cause, detail } });
});

test('random bytes are refused', async () => {
  const bytes = fc.uint8Array({ minLength: 200, maxLength: 5000, size: 'max' });
  await fc.assert(
    fc.asyncProperty(bytes, async (content) => {
      await expect(read(content)).rejects.toHaveProperty('problem');
    }),
    { seed: 1 },
  );
});

test('a cancelled import keeps whole lines only', async () => {
  const builder = new IndexBuilder();
  const cancellation = new AbortController();
  const options = { signal: cancellation.signal, onProgress: () => cancellation.abort() };
  const list = new Blob(['a/one\na/two\n']);
  const { incomplete } = await importList(list, builder, { ...options, chunkBytes: 9 });
  expect([incomplete, pathsIn(builder.build().map(Segment.of))]).toEqual([true, ['a/', 'a/one']]);
});

function plainReading(lines) {
  const opensAsWindows = (line) => /^([a-z]:[\\/]|\\\\)/i.test(line);
  const isWindowsList = opensAsWindows(lines[0]) || !lines.join('').includes('/');
  const isFolder = new Map();
  for (const line of lines) {
    const isWindows = opensAsWindows(line) || (isWindowsList && !line.startsWith('/'));
    const path = isWindows ? line.replaceAll('\\', '/') : line;
    let prefix = /^\/\/(?!\/)/.test(path) ? '//' : path.startsWith('/') ? '/' : '';
    path.split('/').forEach((part, index, parts) => {
      if (part === '' || part === '.') return;
      isFolder.set(prefix + part, isFolder.get(prefix + part) || index < parts.length - 1);
      prefix += `${part}/`;
    });
  }
  return [...isFolder].map(([path, folder]) => (folder ? `${path}/` : path)).sort();
}

test('any lines, cut anywhere, give what a plain reading gives', async () => {
  const pieces = fc.constantFrom('/', '/', '\\', '.', 'a', 'abcde', 'C:', '年', 'a/abcde/');
  const line = fc.string({ unit: pieces, minLength: 1, maxLength: 7 });
  const lines = fc.array(line, { minLength: 1, maxLength: 30 });
  const ending = fc.constantFrom('\n', '\r\n');
  const chunkBytes = fc.constantFrom(3, 17, 4096);
  await fc.assert(
    fc.asyncProperty(lines, fc.boolean(), ending, chunkBytes, async (some, sort, end, size) => {
      const all = [...(sort ? some.sort() : some), 'last'];
      expect(await read(all.join(end), size)).toEqual(plainReading(all));
    }),
    { seed: 2, numRuns: 1500 },
  );
});
