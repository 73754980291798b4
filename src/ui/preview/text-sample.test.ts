import { expect, test } from 'vitest';
import { sampleText } from './text-sample.ts';

test.each([
  ['UTF-8 with a BOM and CRLF', Buffer.from('\ufeff你\r\nb\r\n'), ['你', 'b']],
  ['UTF-16', Buffer.from('\ufeff你\nb', 'utf16le'), ['你', 'b']],
  ['big-endian UTF-16', Buffer.from('\ufeff你', 'utf16le').swap16(), ['你']],
  ['Windows-1252', Buffer.from('café noir', 'latin1'), ['café noir']],
])('%s is read', async (_title, bytes, lines) => {
  expect(await sampleText(new Blob([bytes]))).toEqual({ lines, isPart: false });
});

test('a character cut by the end of the sample does not change the encoding', async () => {
  const sample = await sampleText(new Blob(['好'.repeat(100_000)]));
  expect(sample).toEqual({ lines: [expect.stringMatching(/^好+$/)], isPart: true });
});
