import { expect, test } from 'vitest';
import { readExtensions, readFolders } from './priorities.ts';

test('extensions are read in any usual spelling, once each and in order', () => {
  expect(readExtensions(' *.PDF; .docx，tar.gz pdf ')).toEqual(['pdf', 'docx', 'tar.gz']);
});

test('folders are spelled as paths are in the index', () => {
  expect(readFolders('work/my plans/\n\nC:\\Users\\me\\\n/srv/a\\b\n')).toEqual([
    'work/my plans',
    'C:/Users/me',
    '/srv/a\\b',
  ]);
});

test('a folder may come in quotes, as Windows copies it', () => {
  expect(readFolders('"C:\\My Files\\"')).toEqual(['C:/My Files']);
});
