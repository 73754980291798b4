import { isUtf8 as nodeIsUtf8 } from 'node:buffer';
import { expect, test } from 'vitest';
import { isUtf8 } from './bytes.ts';

test('isUtf8 agrees with Node on every sequence of up to four border bytes', () => {
  const borders = [
    0x41, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xdf, 0xe0, 0xe1, 0xed, 0xef,
    0xf0, 0xf1, 0xf4, 0xf5,
  ];
  let sequences = [[]];
  for (let length = 1; length <= 4; length++) {
    sequences = sequences.flatMap((start) => borders.map((byte) => [...start, byte]));
    // The bytes around the range would complete a sequence that is cut short.
    const wrong = sequences.filter(
      (bytes) =>
        isUtf8(Uint8Array.of(0xc2, ...bytes, 0x80, 0x80), 1, length + 1) !==
        nodeIsUtf8(Uint8Array.from(bytes)),
    );
    expect(wrong).toEqual([]);
  }
});
