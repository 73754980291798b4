import { expect, test } from 'vitest';
import { viewableCopy, viewableType } from './viewable.ts';

test.each(['a.html', 'a.HTM', 'a.svg', 'a.xhtml', 'a.xml'])('%s opens as its source', (name) => {
  expect(viewableType(name)).toBe('text/plain');
});

test.each(['a.docx', 'a.mhtml', 'a.svgz', 'a.constructor', 'png'])('%s does not open', (name) => {
  expect(viewableType(name)).toBeUndefined();
});

test("the file's own type is never used, and only UTF-8 is declared", async () => {
  const utf8 = new File(['<b>年度</b>'], 'a.html', { type: 'text/html' });
  const gbk = new File([new Uint8Array([0xc4, 0xea, 0xb6, 0xc8])], 'a.txt');
  expect((await viewableCopy(utf8, 'text/plain'))?.type).toBe('text/plain;charset=utf-8');
  expect((await viewableCopy(gbk, 'text/plain'))?.type).toBe('text/plain');
});
