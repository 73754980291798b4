import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Search } from '../search/search.svelte.ts';
import { Selection } from './selection.svelte.ts';

beforeAll(() => void vi.stubGlobal('innerHeight', 600));
afterAll(() => void vi.unstubAllGlobals());

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** The files f0 to f999, behind a worker that matches them all. */
async function openList() {
  let paths = Array.from({ length: 1000 }, (_, n) => `f${n}`);
  let request;
  function answer() {
    const { id, offset, limit } = request;
    const rows = paths.slice(offset, offset + limit).map((path) => ({ source: 's', path }));
    search.receive({ id, offset, rows, done: true, count: paths.length, entries: paths.length });
    selection.followEntry();
  }
  async function ask(asked) {
    request = asked;
    queueMicrotask(answer);
  }
  const worker = {
    search: ask,
    moveWindow: (id, window) => ask({ id, ...window }),
    placeOf: async ({ path }) => (paths.includes(path) ? paths.indexOf(path) : undefined),
    goneAmong: vi.fn(async (entries) => entries.filter(({ path }) => !paths.includes(path))),
  };
  const search = new Search(worker);
  const selection = new Selection(search, worker);
  search.change({});
  await settled();
  return {
    worker,
    selection,
    selected: async () => (await selection.rows()).map(({ path }) => path),
    async select(first, last) {
      selection.moveTo(first);
      if (last) selection.extendTo(last);
      await settled();
    },
    async scrollTo(top) {
      search.scrollTo(top);
      await settled();
    },
    replace(gone, ...added) {
      paths = [...paths.filter((path) => path !== gone), ...added];
      answer();
    },
  };
}

test.each([
  ['deleted', []],
  ['renamed', ['other']],
])('one of several files leaves the selection when %s out of sight', async (_how, added) => {
  const list = await openList();
  await list.select(1, 3);
  await list.scrollTo(800);
  list.replace('f2', ...added);
  await settled();
  expect([await list.selected(), list.selection.size]).toEqual([['f1', 'f3'], 2]);
});

test('a deletion during the check for an earlier one is not missed', async () => {
  const list = await openList();
  await list.select(1, 4);
  await list.scrollTo(800);
  list.replace('f1');
  list.replace('f2');
  await settled();
  expect(await list.selected()).toEqual(['f3', 'f4']);
});

test('the only selected file is let go when renamed out of sight', async () => {
  const list = await openList();
  await list.select(2);
  await list.scrollTo(800);
  list.replace('f2', 'other');
  await settled();
  expect(await list.selected()).toEqual([]);
});

test('the first row, selected unasked, is let go when deleted out of sight', async () => {
  const list = await openList();
  await list.scrollTo(800);
  expect(await list.selected()).toEqual(['f0']);
  list.replace('f0');
  await settled();
  expect(await list.selected()).toEqual([]);
});

test('scrolling alone checks nothing, and other deletions leave the selection whole', async () => {
  const list = await openList();
  await list.select(1, 3);
  await list.scrollTo(800);
  expect(list.worker.goneAmong).not.toHaveBeenCalled();
  list.replace('f0');
  await settled();
  expect(await list.selected()).toEqual(['f1', 'f2', 'f3']);
});
