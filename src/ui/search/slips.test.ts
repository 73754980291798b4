import { expect, test } from 'vitest';
import { OPERATORS } from '../../query/operators.ts';
import { correctionOf, foreignOperatorIn } from './slips.ts';

test.each([
  ['content: timeout', 'content:timeout'],
  ['报告 content： "disk full"', '报告 content:"disk full"'],
  ['pic: size: > 1 MB dm: today', 'pic: size:>1MB dm:today'],
  ['size:>= 2kb', 'size:>=2kb'],
  ['parent: C:\\work', 'parent:C:\\work'],
  ['ext:pdf,docx plan', 'ext:pdf;docx plan'],
  ['ext: pdf, docx，xls', 'ext:pdf;docx;xls'],
  ['trip *.jpg;*.png *.gif', 'trip *.jpg|*.png|*.gif'],
])('%j was meant as %j', (typed, meant) => {
  expect(correctionOf(typed)).toBe(meant);
  expect(correctionOf(meant)).toBeUndefined();
});

test.each([
  'pic: trip',
  'note: this',
  'content: ',
  'ext: size:>1mb',
  'size：>1mb',
  '"a content: b"',
  '*.txt !*.bak',
  'ext:pdf a,b',
])('%j is left alone', (text) => expect(correctionOf(text)).toBeUndefined());

test("no example is corrected, and no operator is taken for Everything's alone", () => {
  const names = OPERATORS.flatMap(({ name, aliases }) => [name, ...aliases]);
  expect(OPERATORS.filter(({ example }) => correctionOf(example))).toEqual([]);
  expect(names.filter((name) => foreignOperatorIn(`${name}:`))).toEqual([]);
});

test.each([
  ['plan !file:DC：today', 'DC:'],
  ['"a dc:b" abcdc:x note:', undefined],
])('in %j the foreign operator is %s', (text, name) => {
  expect(foreignOperatorIn(text)).toBe(name);
});
