// One value at a time from a worker to the page, through shared memory. Unlike a message, it can
// be read in the middle of a task.

const [WANTED, DELIVERED, LENGTH, HEADER_WORDS] = [0, 1, 2, 3];
const MOST_BYTES = 2 ** 18;

/** The writer fills it once for each ticket, and only while that is wanted, so no read is torn. */
export class Mailbox<Value> {
  readonly #header: Int32Array;
  readonly #bytes: Uint8Array;

  constructor(readonly buffer = new SharedArrayBuffer(MOST_BYTES)) {
    this.#header = new Int32Array(buffer, 0, HEADER_WORDS);
    this.#bytes = new Uint8Array(buffer, 4 * HEADER_WORDS);
  }

  /** Tickets rise from 1. */
  expect(ticket: number): void {
    Atomics.store(this.#header, WANTED, ticket);
  }

  /** As JSON. A value that does not fit is delivered as nothing, so that nobody waits for it. */
  offer(ticket: number, value: Value): void {
    const header = this.#header;
    if (Atomics.load(header, WANTED) !== ticket || this.#holds(ticket)) return;
    const bytes = new TextEncoder().encode(JSON.stringify(value));
    header[LENGTH] = bytes.length <= this.#bytes.length ? bytes.length : 0;
    if (header[LENGTH] > 0) this.#bytes.set(bytes);
    Atomics.store(header, DELIVERED, ticket);
  }

  /** For the ticket last expected. A page may not sleep, so it spins until `deadline`. */
  take(ticket: number, deadline: number): Value | undefined {
    while (!this.#holds(ticket)) if (performance.now() >= deadline) return undefined;
    // A decoder refuses shared memory.
    const bytes = this.#bytes.slice(0, this.#header[LENGTH]);
    return bytes.length > 0 ? JSON.parse(new TextDecoder().decode(bytes)) : undefined;
  }

  #holds(ticket: number): boolean {
    return Atomics.load(this.#header, DELIVERED) === ticket;
  }
}
