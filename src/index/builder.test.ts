import { describe, expect, test } from 'vitest';
import { IndexBuilder, TOP } from './builder.ts';
import { IS_EMPTY, IS_FOLDER, IS_HIDDEN } from './format.ts';
import { SEGMENT_LIMITS, UNKNOWN } from './layout.ts';
import { entriesAt, typeOf } from './lookup.ts';
import { rebuild } from './rebuild.ts';
import { Segment } from './segment.ts';

function addPath(builder, path) {
  return path.split('/').reduce((parent, name) => builder.add(parent, name, false), TOP);
}

function builderOf(paths) {
  const builder = new IndexBuilder();
  for (const path of paths) addPath(builder, path);
  return builder;
}

/** Every visible entry, a folder with a slash after it and an empty one with two. */
function listing(packed) {
  return packed.map(Segment.of).flatMap((segment) =>
    [...segment.columns.entryName.keys()]
      .filter((entry) => !segment.has(entry, IS_HIDDEN))
      .map((entry) => {
        const slashes =
          Number(segment.has(entry, IS_FOLDER)) + Number(segment.has(entry, IS_EMPTY));
        return segment.path(entry) + '/'.repeat(slashes);
      }),
  );
}

test('entries are numbered by name, then by folder', () => {
  const packed = builderOf(['b/x', 'a/x', 'a/b/x', 'x']).build();
  expect(listing(packed)).toEqual(['a/', 'b/', 'a/b/', 'x', 'a/x', 'a/b/x', 'b/x']);
});

test('names come back exactly as they were given', () => {
  const names = ['Cafe\u0301', 'Café', 'ﾊﾞｽ', '银行.TXT', 'Straße', '\ufeffbom', 'a\\b', '😀', ' '];
  expect(listing(builderOf(names).build()).sort()).toEqual(names.sort());
});

test('leading slashes are kept, and are no entries', () => {
  const packed = builderOf(['/usr', '//server/share']).build();
  expect(listing(packed)).toEqual(['//server/', '//server/share', '/usr']);
  expect(packed[0].layout.visibleEntries).toBe(3);
});

test('a folder is empty only if it was listed and had nothing', () => {
  const builder = new IndexBuilder();
  builder.add(TOP, 'empty', true);
  builder.setUnlisted(builder.add(TOP, 'locked', true), true);
  expect(listing(builder.build())).toEqual(['empty//', 'locked/']);
});

describe('a repeated entry is the same entry', () => {
  const paths = Array.from({ length: 6000 }, (_, n) => `d${n >> 1}/same${n & 1}`);
  const shuffled = paths.map((_, n) => paths[(n * 2477) % paths.length]);

  test.each([
    ['folder by folder', paths.flatMap((path) => [path, path])],
    ['in no order', [...shuffled, ...paths, ...shuffled]],
  ])('%s', (_, lines) => {
    const builder = new IndexBuilder();
    const ids = new Map();
    for (const path of lines) {
      const id = addPath(builder, path);
      expect(ids.get(path) ?? id).toBe(id);
      ids.set(path, id);
    }
    expect(new Set(ids.values()).size).toBe(6000);
    expect(builder.count).toBe(9000);
  });
});

test.each([
  ['entries', { ...SEGMENT_LIMITS, entries: 100 }],
  ['bytes', { ...SEGMENT_LIMITS, regionBytes: 2048 }],
])('an index past the limit on %s is cut, and loses nothing', (_, limits) => {
  const builder = builderOf(Array.from({ length: 700 }, (_, n) => `top/d${n % 9}/file-${n}.txt`));
  const packed = builder.build(limits);
  expect(packed.length).toBeGreaterThan(3);
  expect(listing(packed).sort()).toEqual(listing(builder.build()).sort());
  for (const { layout, placement } of packed.map(Segment.of)) {
    expect(layout.entries).toBeLessThanOrEqual(limits.entries);
    expect(placement.regions.text.byteLength).toBeLessThanOrEqual(limits.regionBytes);
  }
  expect(rebuild(packed)).toEqual(builder.build());
});

test('a path of 16,000 folders', () => {
  const path = Array(16_000).fill('a').join('/');
  const segment = Segment.of(builderOf([path]).build()[0]);
  expect(segment.path(segment.layout.entries - 1)).toBe(path);
});

test('sizes and dates follow their entries', () => {
  const builder = new IndexBuilder();
  builder.setDetails(addPath(builder, 'b'), 2 ** 40, -5);
  builder.setDetails(addPath(builder, 'a'), NaN, 7);
  addPath(builder, 'c');
  const { size, modified } = Segment.of(builder.build()[0]).columns;
  expect([...size]).toEqual([UNKNOWN, 2 ** 40, UNKNOWN]);
  expect([...modified]).toEqual([7, -5, UNKNOWN]);
});

describe('look-ups', () => {
  const paths = ['/Docs/Café.TXT', '/docs/cafe.txt', 'docs/cafe.txt', 'docs/f01.md', 'docs/f1.md'];
  const segment = Segment.of(builderOf(paths).build()[0]);
  const found = (path, likeness) => entriesAt(segment, path, likeness).map((e) => segment.path(e));

  test('by exact path', () => {
    for (const path of paths) expect(found(path, 'exact')).toEqual([path]);
    expect(found('Docs/Café.TXT', 'exact')).toEqual([]);
  });

  test('by folded path', () => {
    expect(found('DOCS/CAFE.txt', 'folded').sort()).toEqual(paths.slice(0, 3));
    expect(found('docs/f1.md', 'folded')).toEqual(['docs/f1.md']);
  });

  test('of types', () => {
    expect(['md', 'txt', 'pdf'].map((extension) => typeOf(segment, extension))).toEqual([
      0,
      1,
      undefined,
    ]);
  });
});
