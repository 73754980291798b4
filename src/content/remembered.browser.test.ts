// Text that one visit stores and the next searches, and its upkeep.
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ContentRig, skipped, SOURCE } from '../testing/content-rig.ts';
import { pdfOf } from '../testing/pdf.ts';
import { watchOpenings } from '../testing/watch-openings.ts';

let rig;
beforeEach(async () => void (rig = await ContentRig.open()));
afterEach(async () => {
  vi.restoreAllMocks();
  await rig.close();
});

const names = async (text, tab = rig) => (await tab.names(text)).sort();
const hasProgress =
  (state) =>
  ({ sources }) =>
    sources[SOURCE]?.state === state;

function fillUp() {
  this.transaction.abort();
  throw new DOMException('', 'QuotaExceededError');
}

async function revisit() {
  rig.leave();
  rig = await rig.otherTab();
}

async function readAhead(files) {
  await rig.add(files);
  rig.follow();
  rig.content.configure({ indexedSources: { [SOURCE]: 'on' } });
  return rig.whenRemembered(hasProgress('done'));
}

async function withDatabase(use) {
  const database = await openDB(rig.root.name);
  return use(database).finally(() => database.close());
}

/** All that lies in the database. Text without repeats is left as it is by the compression. */
async function storedText() {
  const packs = await withDatabase((database) => database.getAll('packs'));
  return (
    await Promise.all(packs.map(async ({ memos, frames }) => memos + (await frames.text())))
  ).join();
}

test('the next visit opens no document, and needs neither permission nor the drive', async () => {
  await rig.add({
    a: pdfOf([['hay'], ['needle']]),
    b: pdfOf([['hay']]),
    locked: pdfOf([[]], { isEncrypted: true }),
    photo: '\0\x01',
    plain: 'needle',
  });
  const before = Date.now();
  await rig.ask('content:hay');
  await revisit();
  const opened = watchOpenings();
  const answer = await rig.ask('content:needle');
  expect([answer.count, answer.content.remembered, opened()]).toEqual([2, undefined, ['plain']]);

  await revisit();
  vi.spyOn(FileSystemHandle.prototype, 'queryPermission').mockResolvedValue('prompt');
  const locked = await rig.ask('content:needle');
  expect(locked.rows).toMatchObject([{ name: 'a', lines: { first: { place: { page: 2 } } } }]);
  expect(skipped(locked)).toEqual({ binary: 1, encrypted: 1, 'no-permission': 1 });
  expect(locked.content.remembered.files).toBe(2);
  expect(locked.content.remembered.oldest).toBeGreaterThanOrEqual(before);
  const window = await rig.service.textWindow(
    { source: SOURCE, path: 'root/b' },
    { offset: 0, limit: 9 },
  );
  expect(window).toMatchObject({ lines: [{ text: 'hay' }], rememberedAt: expect.any(Number) });

  vi.restoreAllMocks();
  await revisit();
  for (const name of await Array.fromAsync(rig.root.keys())) await rig.root.removeEntry(name);
  rig.follow({ link: 'emptied' });
  expect((await rig.ask('content:needle')).content.remembered.files).toBe(2);
  rig.service.doubt();
  await rig.nextAnswer();
  await rig.service.ended;
  expect(await names('content:hay')).toEqual(['a', 'b']);
});

test('text that is read ahead gives the same answers as the files', async () => {
  const long = `${'x'.repeat(60_000)}needle`;
  const gzip = new Blob(['zipped needle']).stream().pipeThrough(new CompressionStream('gzip'));
  const files = {
    crlf: '\ufeffone\r\nNeedle\r\n'.repeat(300),
    decomposed: 'cafe\u0301 noir',
    document: pdfOf([['万分', '之五']]),
    empty: '',
    gzip: await new Response(gzip).bytes(),
    latin: Uint8Array.of(99, 97, 102, 233),
    long,
    photo: '\0\x01',
    rare: '273 \u212aelvin',
  };
  const queries = ['needle', 'café', '万分之五', 'kelvin', 'ne', 'absent'].map(
    (text) => `content:${text}`,
  );
  queries.push('!content:needle', 'content:noir|content:zipped', 'regex:content:"ca.é|^one"');
  const answersTo = async (isFresh) => {
    const answers = [];
    for (const query of queries) {
      if (isFresh) rig.service?.services.catalog.retain([], []);
      if (isFresh) await rig.index();
      const { rows, content } = await rig.ask(query, 'cpu', 'name');
      answers.push(rows.map(({ name, lines }) => [name, lines]));
      if (isFresh) expect(content.filesRead).toBe(0);
    }
    return answers;
  };
  await rig.add(files);
  const fromDisk = await answersTo(false);
  expect(await readAhead({})).toMatchObject({
    files: 8,
    sources: { [SOURCE]: { files: 9, filesDone: 9 } },
  });
  await revisit();
  await rig.index();
  expect(await answersTo(true)).toEqual(fromDisk);

  rig.content.configure({ fallbackEncoding: 'windows-1251' });
  expect(await names('content:cafй')).toEqual(['latin']);
});

test('changed, deleted and removed text leaves the database', async () => {
  await readAhead({ a: 'alpha', b: 'bravo', c: 'charlie' });
  expect(await storedText()).toMatch(/alpha/);
  await rig.root.removeEntry('a');
  await rig.add({ b: 'bravissimo' });
  rig.follow();
  await expect.poll(storedText, { timeout: 60_000 }).not.toMatch(/alpha|root\/a|bravo/);
  await expect.poll(storedText, { timeout: 60_000 }).toMatch(/bravissimo/);
  expect(await storedText()).toMatch(/charlie/);
  rig.content.link.follow([]);
  await rig.whenRemembered(({ bytes }) => bytes === 0);
  expect(await storedText()).toBe('');
});

test('a change that the index has missed is found, also in a file that was ruled out', async () => {
  await readAhead({ a: 'old text', b: 'other' });
  await revisit();
  await rig.write({ a: 'a needle now' });
  rig.follow({ link: 'rescanned:unsupported' });
  expect(await names('content:needle')).toEqual([]);
  expect((await rig.nextAnswer()).rows).toMatchObject([{ name: 'a' }]);
});

test('a search ends though an earlier one had joined a document that waits to be read ahead', async () => {
  await rig.add({ a: pdfOf([['alpha']]) });
  await rig.whenRemembered(() => true);
  const { pool } = rig.service.services.reader.memos;
  const room = vi.spyOn(pool, 'hasRoomFor').mockReturnValue(false);
  const until = (isSo) => vi.waitUntil(isSo, { timeout: 60_000 });
  rig.content.configure({ indexedSources: { [SOURCE]: 'on' } });
  await until(() => pool.waiting.length === 1);
  void rig.ask('content:alp');
  await until(() => pool.waiting[0].needs.length === 2);
  await rig.ask('a');
  await until(() => !rig.service.run);

  const found = names('content:alpha');
  await until(() => rig.service.run?.isSearching);
  room.mockRestore();
  expect(await found).toEqual(['a']);
  await rig.whenRemembered(hasProgress('done'));
});

test('a pause is kept, and reading goes on where it had stopped', async () => {
  await readAhead({ a: 'first' });
  await rig.write({ b: 'second' });
  await revisit();
  const opened = watchOpenings();
  rig.content.configure({ indexedSources: { [SOURCE]: 'paused' } });
  const paused = await rig.whenRemembered(({ sources }) => sources[SOURCE].files > 0);
  expect(paused.sources[SOURCE]).toEqual({ state: 'paused', files: 2, filesDone: 1 });
  const permission = vi
    .spyOn(FileSystemHandle.prototype, 'queryPermission')
    .mockResolvedValue('prompt');
  rig.content.configure({ indexedSources: { [SOURCE]: 'on' } });
  await rig.whenRemembered(hasProgress('out-of-reach'));
  expect(opened()).toEqual([]);
  permission.mockRestore();
  rig.service.doubt();
  await rig.whenRemembered(hasProgress('done'));
  expect(opened()).toEqual(['b']);
});

test('two tabs read each file once, and see what the other stores and clears', async () => {
  await rig.add({ a: 'one', b: 'two' });
  const other = await rig.otherTab();
  const opened = watchOpenings();
  for (const tab of [rig, other]) tab.content.configure({ indexedSources: { [SOURCE]: 'on' } });
  await Promise.all([rig, other].map((tab) => tab.whenRemembered(hasProgress('done'))));
  expect([await names('content:one'), await names('content:two', other)]).toEqual([['a'], ['b']]);
  expect(opened()).toEqual(['a', 'b']);
  other.content.configure({ indexedSources: {} });
  rig.content.configure({ indexedSources: {} });
  await rig.service.clearRemembered();
  await other.whenRemembered(({ bytes, files }) => bytes + files === 0);
  other.leave();
});

test('a full quota or cap loses only what was on its way, and off stores nothing', async () => {
  const { bytes } = await readAhead({ a: 'alpha' });
  const add = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(fillUp);
  await rig.add({ b: 'bravo' });
  rig.follow();
  expect(await rig.whenRemembered(hasProgress('full'))).toMatchObject({ fullBy: 'quota', bytes });
  add.mockRestore();
  rig.content.configure({ rememberedBytes: bytes });
  await rig.whenRemembered(({ fullBy }) => fullBy === 'cap');
  expect(await storedText()).toMatch(/^(?!.*bravo).*alpha/s);
  rig.content.configure({ rememberedBytes: 2 ** 20 });
  expect(await rig.whenRemembered(hasProgress('done'))).toMatchObject({ files: 2 });
  rig.content.configure({ rememberedBytes: 0 });
  await rig.add({ c: pdfOf([['charlie']]) });
  expect(await names('content:charlie')).toEqual(['c']);
  expect(await storedText()).toBe('');
});

test('text that outlives its memo is called remembered, and goes when storing is off', async () => {
  await readAhead({ a: 'alpha' });
  await revisit();
  vi.spyOn(FileSystemHandle.prototype, 'queryPermission').mockResolvedValue('prompt');
  const refusal = new DOMException('', 'NotAllowedError');
  vi.spyOn(FileSystemFileHandle.prototype, 'getFile').mockRejectedValue(refusal);
  await rig.ask('content:alpha');
  await rig.service.ended;
  rig.content.configure({ rememberedBytes: 1 });
  await rig.whenRemembered(({ files }) => files === 0);
  expect(await rig.ask('content:alp')).toMatchObject({
    count: 1,
    content: { remembered: { files: 1 } },
  });
  let latest;
  rig.onAnswer = (answer) => (latest = skipped(answer));
  rig.content.configure({ rememberedBytes: 0 });
  await expect.poll(() => latest).toEqual({ 'no-permission': 1 });
});

test.each(['this', 'another'])('clearing in %s tab takes the text in flight too', async (where) => {
  await rig.add({ a: pdfOf([['alpha']]), b: pdfOf([['bravo']]) });
  const clearer = where === 'this' ? rig : await rig.otherTab();
  for (const tab of [rig, clearer]) await tab.whenRemembered(() => true);
  const { memos } = rig.service.services.reader;
  const extract = (name) =>
    rig.service.textWindow({ source: SOURCE, path: `root/${name}` }, { offset: 0, limit: 1 });
  await extract('a');
  const read = memos.pool.read.bind(memos.pool);
  vi.spyOn(memos.pool, 'read').mockImplementationOnce(async (...parameters) => {
    await clearer.service.clearRemembered();
    await rig.whenRemembered(({ files }) => files === 0);
    return read(...parameters);
  });
  expect(await extract('b')).toMatchObject({ lines: [{ text: 'bravo' }] });
  await memos.remembered.save();
  expect(memos.remembered.state).toEqual({ bytes: 0, files: 0 });
  if (clearer !== rig) clearer.leave();
});

test('a document that took too long is tried again once the text is cleared', async () => {
  await rig.add({ a: pdfOf([['alpha']]) });
  await rig.whenRemembered(() => true);
  vi.spyOn(rig.service.services.reader.memos.pool, 'read').mockResolvedValueOnce('too-slow');
  const preview = () =>
    rig.service.textWindow({ source: SOURCE, path: 'root/a' }, { offset: 0, limit: 1 });
  expect(skipped(await rig.ask('content:alpha'))).toEqual({ 'too-slow': 1 });
  expect(await preview()).toBe('too-slow');
  await rig.service.clearRemembered();
  expect(await names('content:alp')).toEqual(['a']);
  expect(await preview()).toMatchObject({ lines: [{ text: 'alpha' }] });
});

test('after a full quota, resuming tries again', async () => {
  const add = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(fillUp);
  await rig.add({ a: 'alpha' });
  rig.content.configure({ indexedSources: { [SOURCE]: 'on' } });
  await rig.whenRemembered(hasProgress('full'));
  add.mockRestore();
  for (const mode of ['paused', 'on'])
    rig.content.configure({ indexedSources: { [SOURCE]: mode } });
  expect(await rig.whenRemembered(hasProgress('done'))).toMatchObject({ files: 1 });
});

test.each([
  ['an older extractor’s', { extractorVersion: 0 }],
  ['cut off', { frames: new Blob() }],
  ['garbled', { frames: new Blob(['\x01'.repeat(99)]) }],
])('a pack that is %s is read anew from the files', async (_, changes) => {
  await readAhead({ a: 'alpha' });
  await withDatabase(async (database) => {
    const [key] = await database.getAllKeys('packs');
    await database.put('packs', { ...(await database.get('packs', key)), ...changes }, key);
  });
  await revisit();
  const opened = watchOpenings();
  expect([await names('content:alpha'), opened()]).toEqual([['a'], ['a']]);
});
