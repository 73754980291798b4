import { expect, test } from 'vitest';
import { IndexBuilder, TOP } from './builder.ts';
import { entriesAt, extensionOfType, typeOf } from './lookup.ts';
import { Segment } from './segment.ts';

function segmentOf(names) {
  const builder = new IndexBuilder();
  for (const name of names) builder.add(TOP, name, false);
  return Segment.of(builder.build()[0]);
}

// Words that change their characters' readings, beside the same characters read the usual way.
const PIECES = ['银行', '旅行', '行', '重庆', '重', '音乐', '長', 'a', '10', 'É', '.会计', '.txt'];
const NAMES = PIECES.flatMap((a) => PIECES.flatMap((b) => PIECES.map((c) => a + b + c)));

test('a name is found whichever readings its words give it, and only if it is there', () => {
  const present = new Set(NAMES.filter((_, place) => place % 5 !== 0));
  const segment = segmentOf(present);
  for (const name of NAMES) {
    const found = entriesAt(segment, name, 'exact').map((entry) => segment.path(entry));
    expect(found).toEqual(present.has(name) ? [name] : []);
  }
});

test('every type is found by its extension', () => {
  const segment = segmentOf(NAMES);
  const types = [...Array(segment.layout.types).keys()];
  expect(types.map((type) => typeOf(segment, extensionOfType(segment, type)))).toEqual(types);
  expect([typeOf(segment, 'pdf'), typeOf(segment, '银行')]).toEqual([undefined, undefined]);
});
