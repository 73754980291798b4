const HANDLES_BETWEEN_COLLECTIONS = 2000;
const BALLAST_BYTES = 128 * 1024 * 1024;

/**
 * A handle or File pins about 10 KB outside the JavaScript heap until it is collected, and the
 * collector, blind to that, would let gigabytes pile up. It does count array buffers, so a large
 * one sets it off. The buffer is never touched, and so takes no real memory.
 */
export class HandleCollector {
  #dropped = 0;
  /** Kept for a moment so that the compiler cannot leave the allocation out. */
  ballast: ArrayBuffer | undefined;

  noteDropped(): void {
    if (++this.#dropped % HANDLES_BETWEEN_COLLECTIONS !== 0) return;
    this.ballast = new ArrayBuffer(BALLAST_BYTES);
    this.ballast = undefined;
  }
}
