import { expect, test } from 'vitest';
import { sampleText } from './text-sample.ts';

test.each([
  ['UTF-8 with a BOM and CRLF', Buffer.from('\ufeff你\r\nb\r\n'), ['你', 'b']],
  ['UTF-16', Buffer.from('\ufeff你\nb', 'utf16le'), ['你', 'b']],
  ['big-endian UTF-16', Buffer.from('\ufeff你', 'utf16le').swap16(), ['你']],
  ['damaged UTF-8', Buffer.from([...Buffer.from('磁盘错误'), 0xff]), ['磁盘错误\ufffd']],
  ['Windows-1252', Buffer.from('café noir', 'latin1'), ['café noir']],
])('%s is read', async (_title, bytes, lines) => {
  expect(await sampleText(new Blob([bytes]), 'gb18030')).toEqual({ lines, isPart: false });
});

test('a character cut by the end of the sample does not change the encoding', async () => {
  const sample = await sampleText(new Blob(['好'.repeat(100_000)]), 'gb18030');
  expect(sample).toEqual({ lines: [expect.stringMatching(/^好+$/)], isPart: true });
});

test.each([
  ['big5', [0xa4, 0xa4, 0xa4, 0xe5], '中文'],
  ['windows-1251', [0xc4, 0xe0], 'Да'],
  ['utf-8', [0xc3, 0xa9, 0xff], 'é\ufffd'],
])('with %s chosen, text that is not UTF-8 is read so', async (encoding, bytes, line) => {
  expect((await sampleText(new Blob([Buffer.from(bytes)]), encoding)).lines).toEqual([line]);
});

test('a long line after a short one is shown as far as the sample goes', async () => {
  const sample = await sampleText(new Blob(['<?xml?>\n', 'x'.repeat(100_000)]), 'gb18030');
  expect(sample.lines).toEqual(['<?xml?>', 'x'.repeat(32 * 1024 - 8)]);
});
