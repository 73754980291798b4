// The first write to each page of memory costs more than reading the text that goes there, so
// other threads get it done ahead of the reader.

/** The threads take turns with the stripes of the range. */
export interface Touch {
  from: number;
  to: number;
  lane: number;
  lanes: number;
}

const PAGE_BYTES = 4096;
/** What one page table covers: threads within it wait for each other. */
const STRIPE_BYTES = 2 ** 21;

/** It changes nothing, whoever writes there meanwhile. */
export function touch(memory: WebAssembly.Memory, { from, to, lane, lanes }: Touch): void {
  const bytes = new Uint8Array(memory.buffer);
  // The first stripe is the reader's own.
  for (let at = from + (1 + lane) * STRIPE_BYTES; at < to; at += lanes * STRIPE_BYTES) {
    const end = Math.min(to, at + STRIPE_BYTES, bytes.length);
    for (let page = at; page < end; page += PAGE_BYTES) Atomics.or(bytes, page, 0);
  }
}
