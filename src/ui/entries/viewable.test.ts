import { expect, test } from 'vitest';
import { previewType, viewableCopy, viewableType } from './viewable.ts';

test.each(['a.html', 'a.HTM', 'a.svg', 'a.xhtml', 'a.xml'])('%s opens as its source', (name) => {
  expect(viewableType(name)).toBe('text/plain');
});

test.each(['a.docx', 'a.mhtml', 'a.svgz', 'a.constructor', 'png'])('%s does not open', (name) => {
  expect(viewableType(name)).toBeUndefined();
});

test("the file's own type is never used, and only UTF-8 is declared", async () => {
  const utf8 = new File(['<b>年度</b>'], 'a.html', { type: 'text/html' });
  const gbk = new File([new Uint8Array([0xc4, 0xea, 0xb6, 0xc8])], 'a.txt');
  expect((await viewableCopy(utf8)).type).toBe('text/plain;charset=utf-8');
  expect((await viewableCopy(gbk)).type).toBe('text/plain');
});

test.each(['Makefile', '.gitignore', 'app.log.1', 'a.mhtml'])(
  '%s opens as plain text if it holds text',
  async (name) => {
    const text = new File(['<script>\t\x1b[0m\r\n'], name, { type: 'text/html' });
    expect((await viewableCopy(text)).type).toBe('text/plain;charset=utf-8');
    expect(await viewableCopy(new File(['\x7fELF\x02'], name))).toBe('notViewable');
  },
);

test('a document is left to its own program, and a huge text says why it stays shut', async () => {
  expect(await viewableCopy(new File(['{\\rtf1}'], 'a.rtf'))).toBe('notViewable');
  expect(await viewableCopy(new File(['x'.repeat(2 ** 25 + 1)], 'a.log'))).toBe('tooLong');
});

test.each(['a.MOV', 'a.mkv'])('%s is tried in the preview, but not in a tab', (name) => {
  expect([previewType(name), viewableType(name)]).toEqual([
    expect.stringMatching(/^video/),
    undefined,
  ]);
});
