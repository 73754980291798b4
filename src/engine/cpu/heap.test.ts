import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from './heap.ts';

test('blocks never overlap, and freed ones join up again', () => {
  const steps = fc.array(fc.record({ size: fc.nat(200_000), free: fc.option(fc.nat()) }));
  const property = fc.property(steps, (list) => {
    const heap = new Heap(false);
    const start = heap.allocate(1);
    const blocks = [{ address: start, size: 1 }];
    for (const { size, free } of list) {
      const address = heap.allocate(size);
      expect(address + size).toBeLessThanOrEqual(heap.memory.buffer.byteLength);
      const overlaps = (block) =>
        address < block.address + block.size && block.address < address + size;
      expect(blocks.filter(overlaps)).toEqual([]);
      blocks.push({ address, size });
      if (free !== null) heap.free(blocks.splice(free % blocks.length, 1)[0].address);
    }
    for (const { address } of blocks) heap.free(address);
    expect(heap.usedBytes).toBe(0);
    expect(heap.allocate(2 ** 24)).toBe(start);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('says so when the address space is used up', () => {
  expect(() => new Heap(false).allocate(2 ** 32)).toThrow('4 GB');
});
