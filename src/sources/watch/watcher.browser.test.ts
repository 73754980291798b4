// A watcher over a folder in memory, whose observer reports only what a test tells it to. That is
// how Chrome behaves when a drive is unmounted, which no test can do without being root.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { IndexBuilder, TOP } from '../../index/builder.ts';
import { toStored } from '../../storage/stored-source.ts';
import { entriesIn } from '../ingest-job.ts';
import { FolderWatch } from './folder-watch.ts';
import { WatchQuota } from './watch-quota.ts';
import { Watcher } from './watcher.ts';

const STORE = {
  saveChanges: async () => undefined,
  unsurvivedWatch: async () => undefined,
  noteWatchBegun: async () => {},
  noteWatchSurvived: async () => {},
};
let report;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Linux');
  vi.stubGlobal(
    'FileSystemObserver',
    class {
      constructor(onRecords) {
        report = (type, name) =>
          onRecords([{ type, relativePathComponents: [name], relativePathMovedFrom: null }]);
      }
      async observe() {}
      disconnect() {}
    },
  );
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

function folderOf(drive) {
  const fileOf = (name) => ({
    kind: 'file',
    name,
    getFile: async () => ({ size: 0, lastModified: 0 }),
  });
  async function* values() {
    if (!drive.names) throw new DOMException('', 'NotFoundError');
    yield* drive.names.map(fileOf);
  }
  async function getFileHandle(name) {
    if (!drive.names?.includes(name)) throw new DOMException('', 'NotFoundError');
    return fileOf(name);
  }
  return { values, keys: values, getFileHandle };
}

function startWatcher(job, listener) {
  const started = Watcher.start(job, listener);
  return { ended: started.then(({ ended }) => ended), check() {}, close() {} };
}

async function watchDrive(files) {
  const names = Array.from({ length: files }, (_, n) => `${n}`);
  const builder = new IndexBuilder();
  const root = builder.add(TOP, 'drive', true);
  for (const name of names) builder.setDetails(builder.add(root, name, false), 0, 0);
  const drive = { names };
  const source = {
    identity: { id: 'drive', handle: folderOf(drive) },
    content: { segments: builder.build().map(toStored) },
    show: async () => {},
    changed() {},
    failed: (problem) => expect.unreachable(problem.detail),
    room: () => Infinity,
  };
  const services = {
    store: STORE,
    quota: new WatchQuota(STORE),
    turn: { isOurs: true },
    startWatcher,
  };
  const watch = new FolderWatch(source, services, true);
  const state = async () => {
    await vi.advanceTimersByTimeAsync(3000);
    return [watch.link, entriesIn(source.content.segments) - 1];
  };
  const settlesAt = (...expected) =>
    vi.waitFor(async () => expect(await state()).toEqual(expected), {
      timeout: 30_000,
      interval: 10,
    });
  await settlesAt('watched', files);
  return { drive, names, settlesAt };
}

test.each([
  ['leaves its mount point', [], 'emptied'],
  ['takes its mount point along', undefined, 'unplugged'],
])('a drive that %s keeps its entries, and catches up on return', async (_name, left, link) => {
  const { drive, names, settlesAt } = await watchDrive(150);
  drive.names = left;
  await settlesAt(link, 150);
  drive.names = [...names, 'new'];
  await settlesAt('watched', 151);
});

test('a folder that is heard to be emptied is', async () => {
  const { drive, settlesAt } = await watchDrive(150);
  drive.names = [];
  report('disappeared', '7');
  await settlesAt('watched', 0);
});

test('a small folder that is found empty is too', async () => {
  const { drive, settlesAt } = await watchDrive(3);
  drive.names = [];
  await settlesAt('watched', 0);
});

test('a renewed watch is counted once, beside the others, and is no suspect', async () => {
  const noteWatchBegun = vi.fn(async () => {});
  const quota = new WatchQuota({ ...STORE, noteWatchBegun });
  const refusals = [];
  for (const [id, folders] of [
    ['a', 3000],
    ['b', 2000],
    ['a', 4000],
    ['b', 2001],
  ]) {
    refusals.push(await quota.take(id, folders));
  }
  expect(refusals).toEqual([undefined, undefined, undefined, 'too-many-folders']);
  expect(noteWatchBegun.mock.calls.map(([id]) => id)).toEqual(['a', 'b']);
});
