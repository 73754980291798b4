import { expect, test, vi } from 'vitest';
import { SEGMENT_LIMITS } from '../../index/layout.ts';
import { ALONE, runOn } from '../../runtime/steps.ts';
import { readPacked, storing } from '../../storage/stored-source.ts';
import script from '../../workers/ingest.worker.ts?worker&url';
import { importList } from '../list/import-list.ts';
import { withCrew } from './crew.ts';

const lines = Array.from({ length: 4000 }, (_, n) => `/d${n % 37}/银行-É${n % 1500}.x${n % 5}\n`);

/** What would be stored. */
async function imported(crew) {
  const { builder } = await importList(new Blob(lines), { crew, pieceBytes: 4096 });
  const [packed] = await builder.buildWith(crew ?? ALONE, { ...SEGMENT_LIMITS, bucketNames: 200 });
  const stored = await runOn(crew ?? ALONE, storing(packed));
  return { layout: (await readPacked(stored)).layout, checksum: stored.checksum };
}

test('what a crew has stored in several parts is read back whole once the crew has gone', async () => {
  vi.spyOn(navigator, 'hardwareConcurrency', 'get').mockReturnValue(2);
  const words = new Uint32Array(new SharedArrayBuffer(2 ** 25 + 64));
  for (let at = 0; at < words.length; at++) words[at] = at;
  const packed = { layout: { byteLength: words.byteLength }, bytes: new Uint8Array(words.buffer) };
  const stored = await withCrew(script, (crew) => runOn(crew, storing(packed)));
  expect(stored.checksum.split(' ')).toHaveLength(3);
  const read = new Uint32Array((await readPacked(stored)).bytes.buffer);
  expect([read.length, read.findIndex((word, at) => word !== at)]).toEqual([words.length, -1]);
});

test('workers import what one thread does, and so does that thread if one of them is lost', async () => {
  vi.spyOn(navigator, 'hardwareConcurrency', 'get').mockReturnValue(2);
  const alone = await imported();
  const job = vi.fn(imported);
  expect(await withCrew(script, job)).toEqual(alone);
  expect(job.mock.calls).toEqual([[expect.objectContaining({ size: 2 })]]);

  job.mockClear().mockImplementationOnce((crew) => {
    const run = (...given) => {
      const result = crew.run(...given);
      crew.members[0].end();
      return result;
    };
    return imported({ size: crew.size, run });
  });
  expect(await withCrew(script, job)).toEqual(alone);
  expect(job.mock.calls.map(([crew]) => crew?.size)).toEqual([2, undefined]);
});
