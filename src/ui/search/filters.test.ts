import { expect, test } from 'vitest';
import { filterOf, withFilter } from './filters.ts';

test.each([
  ['log', 'all', 'folder: log'],
  ['PIC：trip', 'pic', 'folder: trip'],
  ['log file:', 'file', 'folder: log'],
  ['pic:|video:', 'all', 'folder: pic:|video:'],
  ['trip | video:', 'all', 'folder: trip | video:'],
  ['trip !video:', 'all', 'folder: trip !video:'],
])('%j shows the filter %s, and for folders becomes %j', (text, shown, changed) => {
  expect([filterOf(text), withFilter(text, 'folder')]).toEqual([shown, changed]);
});
