import { expect, test } from 'vitest';
import { readingsOf } from './characters.ts';
import { wordReadings } from './word-readings.ts';

const codePointsOf = (text) => Array.from(text, (char) => char.codePointAt(0));

test.each([
  ['银行', 'yin hang'],
  ['😀重庆a音乐', '😀 chong qing a yin yue'],
  ['銀行重慶音樂會計', 'yin hang chong qing yin yue kuai ji'],
  ['旅行的银行', 'lv xing de yin hang'],
  ['董事长', 'dong shi zhang'],
  ['行行出状元', 'hang hang chu zhuang yuan'],
])('%s reads %s', (name, spoken) => {
  const codePoints = codePointsOf(name);
  const indices = wordReadings(codePoints);
  const read = [...name].map((char, at) => readingsOf(codePoints[at])[indices[at]] ?? char);
  expect(read.join(' ')).toBe(spoken);
});

test.each(['', 'bank', '行', '旅行', '银 行', '银𠀀行'])('%j has only first readings', (name) => {
  expect(wordReadings(codePointsOf(name))).toBeUndefined();
});
