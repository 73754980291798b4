import { expect, test } from 'vitest';
import { Checksum } from './checksum.ts';

const sumOf = (bytes) => new Checksum().advance(bytes).value;

test('every single bit matters, also among zeros', () => {
  const bytes = new Uint8Array(256);
  const sums = new Set([sumOf(bytes), sumOf(bytes.subarray(16))]);
  for (let bit = 0; bit < 8 * bytes.length; bit++) {
    sums.add(sumOf(bytes.with(bit >> 3, 1 << (bit & 7))));
  }
  expect(sums.size).toBe(2 + 8 * bytes.length);
});

test('the sum does not depend on where the chunks end', () => {
  const bytes = Uint8Array.from({ length: 160 }, (_, at) => at * 7);
  for (let cut = 0; cut <= bytes.length; cut++) {
    expect(new Checksum().advance(bytes.subarray(0, cut)).advance(bytes).value).toBe(sumOf(bytes));
  }
});
