import { afterAll, beforeAll, expect, test } from 'vitest';
import { openGpuEngine } from '../testing/rig.ts';
import { recordSort } from './merge-sort.ts';
import { SORT_SHARE, SORT_TILE, WORKGROUP_SIZE } from './sizes.ts';
import { Recording } from './submission.ts';

let engine;
beforeAll(async () => void (engine = await openGpuEngine()));
afterAll(() => engine.release());

const SHAPES = {
  equal: () => 5,
  // The tile's padding has this key too.
  greatest: (n) => 0xffffffff - (n % 3 === 0),
  sorted: (n) => n,
  reversed: (n) => 1e9 - n,
  'few values': (n) => (n * n) % 7,
  scattered: (n) => Math.imul(n + 1, 0x9e3779b1) >>> 0,
};
const around = (length) => [length - 1, length, length + 1];
const LENGTHS = [
  0,
  1,
  2,
  ...[SORT_SHARE, WORKGROUP_SIZE, SORT_TILE, 2 * SORT_TILE].flatMap(around),
];

test.each([...LENGTHS, 3 * SORT_TILE + 5, 40_009])('sorts %i pairs stably', async (count) => {
  const { gpu, kernels, submitter } = engine;
  for (const [shape, keyOf] of Object.entries(SHAPES)) {
    const pairs = Array.from({ length: count }, (_, id) => [keyOf(id), id]);
    const buffers = [
      gpu.createFilled('pairs', Uint32Array.from(pairs.flat())),
      gpu.createBuffer('spare', 8 * count),
    ];
    const recording = new Recording();
    const [sorted] = recordSort(recording, kernels, buffers, count);
    const result = await submitter.submit(recording, sorted, 2 * count);
    const expected = pairs.sort(([a], [b]) => a - b).flat();
    expect(result.join(), shape).toBe(expected.join());
    for (const buffer of buffers) gpu.destroy(buffer);
  }
});
