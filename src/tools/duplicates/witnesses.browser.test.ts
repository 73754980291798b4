import { afterEach, beforeEach, expect, test } from 'vitest';
import { entriesAt } from '../../index/lookup.ts';
import { SearchRig } from '../../testing/search-rig.ts';
import { Witnesses } from './witnesses.ts';

const file = (path, more) => ({ path, isFolder: false, size: 3, modified: 1000, ...more });

let rig, segment, witnesses;
beforeEach(async () => {
  rig = await SearchRig.open({ threads: 1 });
  [segment] = await rig.setEntries('disk', [file('copy'), file('other')]);
  await rig.ask('');
  witnesses = new Witnesses(rig.index);
  const [copy] = ['copy', 'other'].map((path) => witnesses.note(segment, entryAt(path)));
  witnesses.keepOnly([copy]);
});
afterEach(() => rig.close());

const entryAt = (path) => entriesAt(segment, path, 'exact')[0];

test.each([
  ['another file goes', () => rig.index.hideEntries(segment, [entryAt('other')]), false],
  ['the source is packed anew', () => rig.setEntries('disk', [file('a'), file('copy')]), false],
  ['the copy goes', () => rig.index.hideEntries(segment, [entryAt('copy')]), true],
  ['it grows', () => rig.setEntries('disk', [file('copy', { size: 4 })]), true],
  ['it is written again', () => rig.setEntries('disk', [file('copy', { modified: 2000 })]), true],
  ['its source is removed', () => rig.index.setSource('disk', []), true],
])('whether the compared files have changed when %s', async (_, change, expected) => {
  await change();
  expect(await witnesses.haveChanged(rig.live)).toBe(expected);
});
