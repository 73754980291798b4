import { expect, test } from 'vitest';
import { withRecent, type KeptSearch } from './recent.ts';

const search = (text: string): KeptSearch => ({ text, sort: 'relevance', direction: 'asc' });

test.each([
  ['a repeat moves to the front', ['a', 'b '], 'b', undefined, ['b', 'a']],
  ['a draft gives way to its longer form', ['rep', 'a'], 'report', 'rep', ['report', 'a']],
  ['a search that was used stays', ['rep'], 'report', undefined, ['report', 'rep']],
  ['a draft stays beside another text', ['rep'], 'tax', 'rep', ['tax', 'rep']],
])('%s', (_title, before, text, draft, after) => {
  const recent = withRecent(before.map(search), search(text), draft ? search(draft) : undefined);
  expect(recent).toEqual(after.map(search));
});
