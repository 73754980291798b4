import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { gunzip, gunzipMembers } from './gunzip.ts';

async function unpack(bytes, pieceBytes) {
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += pieceBytes) yield bytes.subarray(at, at + pieceBytes);
  }
  let text = '';
  for await (const chunk of gunzipMembers(pieces())) text += Buffer.from(chunk);
  return text;
}

// The second fills the output buffer exactly, twice.
const TEXTS = ['/a\n', 'b'.repeat(2 ** 17), '', '/c\n'];
const JOINED = Buffer.concat(TEXTS.map((text) => gzipSync(text)));

test('every member is read, wherever the pieces end and with or without padding', async () => {
  for (const bytes of [JOINED, Buffer.concat([JOINED, Buffer.alloc(40)])]) {
    for (const pieceBytes of [1, 7, gzipSync(TEXTS[0]).length, 1000]) {
      expect(await unpack(bytes, pieceBytes)).toBe(TEXTS.join(''));
    }
  }
});

test.each([
  ['cut short', JOINED.subarray(0, -1)],
  ['cut just after its start', Buffer.concat([JOINED, Buffer.of(0x1f)])],
  ['of the wrong checksum', Buffer.from(JOINED).fill(1, JOINED.length - 8, JOINED.length - 4)],
  ['not gzip', Buffer.concat([JOINED, Buffer.from('/d\n')])],
])('a last member that is %s is refused', async (_name, bytes) => {
  await expect(unpack(bytes, 50)).rejects.toHaveProperty('problem.cause', 'bad-gzip');
});

test('a failure to read the packed bytes is passed on as it is, and they are not read again', async () => {
  const failure = new Error('stopped');
  let readings = 0;
  async function* open() {
    readings++;
    yield JOINED.subarray(0, 5);
    throw failure;
  }
  await expect(gunzip(open).next()).rejects.toBe(failure);
  expect(readings).toBe(1);
});
