// Under an open search, work is in proportion to the change, and no finished answer is lost.
import fc from 'fast-check';
import { RE2JS } from 're2js';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DuplicateResolver } from '../tools/duplicates/resolver.ts';
import { entriesAt } from '../index/lookup.ts';
import { entriesFrom, expectedMatches } from '../testing/corpus.ts';
import { ENGINE_KINDS, orderBy, treeOf } from '../testing/engine-rig.ts';
import { SearchRig } from '../testing/search-rig.ts';
import { withoutTable } from '../testing/expressions.ts';
import { nearMatches } from './near.ts';

let rig;
// On one thread, so that every test of a regular expression can be counted.
beforeEach(async () => void (rig = await SearchRig.open({ threads: 1 })));
afterEach(() => {
  vi.restoreAllMocks();
  rig.close();
});

const numbered = (count, name) => Array.from({ length: count }, (_, n) => name(n));
const latest = () => rig.answers.at(-1);
const hide = (segment, path) => rig.index.hideEntries(segment, entriesAt(segment, path, 'exact'));

const slow = (source) => `regex:${withoutTable(source)}`;

function watchRegexTests() {
  const { mock } = vi.spyOn(RE2JS.prototype, 'test');
  return () => mock.calls.splice(0).map(([text]) => text);
}

describe.each(ENGINE_KINDS)('on the %s', (kind) => {
  test('a change to one source matches no other, and a new sort none', async () => {
    await rig.setPaths(
      'large',
      numbered(5000, (n) => `a${n}`),
    );
    await rig.ask('a49', { engine: kind, sort: 'name' });
    const { cpu, gpu } = rig.engines;
    const engine = { cpu, gpu: gpu.engine }[kind];
    expect(engine.entriesMatched).toBe(5000);

    await rig.setPaths('small', ['a49.log', 'b']);
    expect(latest()).toMatchObject({ engine: kind, count: 112 });
    await rig.index.setSource('small', []);
    const sorted = await rig.ask('a49', { engine: kind, sort: 'name', direction: 'desc' });
    expect([sorted.count, sorted.rows[0].name]).toEqual([111, 'a4999']);
    expect(engine.entriesMatched).toBe(5002);
  });

  test('near matches are sought again only where the index has changed', async () => {
    const [few] = await rig.setPaths('few', ['invoice-1', 'invoice-2', ...numbered(2000, String)]);
    const [many] = await rig.setPaths(
      'many',
      numbered(300, (n) => `old invoice ${n}`),
    );
    await rig.ask('invoice', { engine: kind });
    const engine = { cpu: rig.engines.cpu, gpu: rig.engines.gpu.engine }[kind];
    async function seek(most = 2) {
      const before = engine.entriesMatched;
      const { count, rows } = await nearMatches(rig.live, 'invoice', 'path:', most);
      const first = rows.slice(0, 2).map(({ name }) => name);
      return [count, rows.length, ...first, engine.entriesMatched - before];
    }
    expect(await seek()).toEqual([302, 2, 'invoice-1', 'invoice-2', 2302]);

    await rig.setPaths('new', ['invoice']);
    expect(await seek()).toEqual([303, 2, 'invoice', 'invoice-1', 1]);
    await hide(few, 'invoice-1');
    expect(await seek()).toEqual([302, 2, 'invoice', 'invoice-2', 0]);
    // Only the best of these were kept, so the count cannot be mended without them.
    await hide(many, 'old invoice 299');
    expect(await seek()).toEqual([301, 2, 'invoice', 'invoice-2', 300]);
    expect((await seek(400)).slice(0, 2)).toEqual([301, 301]);

    await rig.index.setSource('new', []);
    const opened = [{ path: 'old invoice 298', weight: 5, lastOpened: Date.now() }];
    await rig.index.setRanking({ ...rig.index.ranking, opened });
    const { rows } = await nearMatches(rig.live, 'invoice', 'path:', 300);
    const fresh = await rig.ask('path:invoice', { engine: kind, limit: 300 });
    expect(rows).toEqual(fresh.rows);
    expect(rows.find(({ source }) => source === 'many').name).toBe('old invoice 298');
  });

  test('any run of changes and searches leaves the answer of a fresh match', async () => {
    const step = fc.record({
      action: fc.constantFrom('set', 'hide', 'hide', 'ask'),
      key: fc.constantFrom('p', 'q', 'r'),
      number: fc.nat(99),
      text: fc.constantFrom('a', 'a1', 'path:x a', '!2', String.raw`regex:^a.\d?$`),
      sort: fc.constantFrom('relevance', 'name', 'path'),
    });
    const sources = new Map();
    let asked = { text: 'a', sort: 'relevance' };
    await rig.ask(asked.text, { engine: kind });
    for (const { action, key, number, text, sort } of fc.sample(step, { seed: 3, numRuns: 120 })) {
      const source = sources.get(key);
      if (action === 'ask') {
        asked = { text, sort };
        await rig.ask(text, { engine: kind, sort });
      } else if (action === 'hide' && source?.paths.length > 0) {
        await hide(source.segment, source.paths.splice(number % source.paths.length, 1)[0]);
      } else {
        const paths = numbered(20, (n) => `${key}x/${['a', 'ba', 'c'][n % 3]}${number + n}`);
        sources.set(key, { paths, segment: (await rig.setPaths(key, paths))[0] });
      }
      const entries = entriesFrom(
        [...sources].flatMap(([name, { paths }]) => [`${name}x/`, ...paths]),
      );
      const expected = expectedMatches(entries, treeOf(asked.text), orderBy(asked.sort));
      expect(latest().count).toBe(expected.length);
      expect(latest().rows.map(({ path }) => path)).toEqual(expected.map(({ path }) => path));
    }
  });
});

test('a tombstone and an append cost a regular expression the new names alone', async () => {
  const [large] = await rig.setPaths(
    'large',
    numbered(9000, (n) => `f${n}`),
  );
  expect((await rig.ask(slow(String.raw`^\D\d{4}$`))).count).toBe(8000);
  const tested = watchRegexTests();
  rig.answers.length = 0;
  await hide(large, 'f8999');
  await hide(large, 'f1');
  await rig.setPaths('overlay', ['f8999']);
  expect(rig.answers.map(({ count }) => count)).toEqual([7999, 7999, 8000]);
  expect(tested()).toEqual(['f8999']);
  expect(rig.engines.cpu.entriesMatched).toBe(9001);
});

test('a date that moves with the clock is matched anew, and the expression beside it is not', async () => {
  const now = new Date(2030, 4, 5, 23, 59).getTime();
  const files = numbered(50, (n) => ({ path: `f${n}`, isFolder: false, modified: now - 1000 }));
  await rig.setEntries('dated', files);
  vi.setSystemTime(now);
  try {
    expect((await rig.ask(`!dm:today | ${slow('^\\D\\d$')}`)).count).toBe(10);
    const tested = watchRegexTests();
    vi.setSystemTime(now + 120_000);
    await rig.setPaths('other', []);
    expect(latest().count).toBe(50);
    vi.setSystemTime(now);
    await rig.setPaths('other', []);
    expect([latest().count, tested()]).toEqual([10, []]);
  } finally {
    vi.useRealTimers();
  }
});

test('a change elsewhere makes duplicates in an unchanged segment', async () => {
  const { derived } = rig.live;
  derived.load = async () => new DuplicateResolver(rig.engines, derived.matchAgain);
  await rig.setPaths('one', ['x/a1', 'y/a1', 'b2', 'cc']);
  expect((await rig.ask(`dupe: ${slow('\\d')}`)).count).toBe(2);
  const tested = watchRegexTests();
  await rig.setPaths('two', ['z/b2']);
  await vi.waitUntil(() => latest().done, { timeout: 60_000 });
  expect([latest().count, tested()]).toEqual([4, ['b2', 'b2']]);
});

/** Each test takes a millisecond by the clock that the engine reads. */
function slowRegexesDown() {
  const [now, { test: quickTest }] = [performance.now.bind(performance), RE2JS.prototype];
  let delay = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now() + delay);
  vi.spyOn(RE2JS.prototype, 'test').mockImplementation(function (text) {
    delay++;
    return quickTest.call(this, text);
  });
}

test('a finished answer stays on show while a large source is matched', async () => {
  await rig.setPaths('z', ['a1', 'a2']);
  const { rows } = await rig.ask(slow('\\d'));
  slowRegexesDown();
  rig.answers.length = 0;
  await rig.setPaths(
    'large',
    numbered(9000, (n) => `f${n}`),
  );
  expect(rig.answers.pop()).toMatchObject({ done: true, count: 9002 });
  expect(rig.answers.length).toBeGreaterThan(0);
  for (const each of rig.answers) expect(each).toMatchObject({ done: false, count: 2, rows });
});

test('a first answer finishes though the index changes at every report', async () => {
  await rig.setPaths(
    'large',
    numbered(9000, (n) => `f${n}`),
  );
  slowRegexesDown();
  const changes = [];
  rig.onAnswer = ({ done }) => done || changes.push(rig.setPaths('log', ['log']));
  expect((await rig.ask(slow('\\d'))).count).toBe(9000);
  expect((await Promise.all(changes)).length).toBeGreaterThan(0);
});

test('each of 200 small sources is matched once as they are added', async () => {
  await rig.ask('b');
  for (let n = 0; n < 200; n++) await rig.setPaths(`list${n}`, [`a${n}`, `b${n}`, `c${n}`]);
  expect(latest().rows.map(({ name }) => name)).toEqual(numbered(100, (n) => `b${n}`));
  expect([latest().count, rig.engines.cpu.entriesMatched]).toEqual([200, 600]);
});
