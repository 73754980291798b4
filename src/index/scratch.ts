// Memory that a crew's worker uses again for each call. New memory is dear: each page faults when
// it is first touched, and the collector has to run to give it back.
const SCRATCH_BYTES = 2 ** 24;
const ALIGNMENT = 16;

let scratch: Uint8Array<ArrayBuffer> | undefined;
/** Undefined outside `inScratch`. */
let used: number | undefined;

/** The offset of so many zeros in `buffer`. Undefined if they must come from the heap. */
export function takeScratch(bytes: number): { buffer: ArrayBuffer; offset: number } | undefined {
  if (!scratch || used === undefined || used + bytes > SCRATCH_BYTES) return undefined;
  const offset = used;
  used += Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
  return { buffer: scratch.fill(0, offset, offset + bytes).buffer, offset };
}

/** Arrays that `work` makes with `newArray` last only as long as it, unless they are in its result. */
export function inScratch<Result>(work: () => Result): Result {
  scratch ??= new Uint8Array(SCRATCH_BYTES);
  used = 0;
  try {
    return copiedOut(work(), scratch.buffer, new Map()) as Result;
  } finally {
    used = undefined;
  }
}

/** Views of the same bytes share one copy. */
function copiedOut(value: unknown, from: ArrayBuffer, copies: Map<string, ArrayBuffer>): unknown {
  if (!value || typeof value !== 'object' || value instanceof Blob) return value;
  if (Array.isArray(value)) return value.map((each) => copiedOut(each, from, copies));
  if (!ArrayBuffer.isView(value)) {
    const fields = Object.entries(value);
    return Object.fromEntries(fields.map(([name, each]) => [name, copiedOut(each, from, copies)]));
  }
  if (value.buffer !== from) return value;
  const { byteOffset, byteLength } = value;
  const key = `${byteOffset} ${byteLength}`;
  const copy = copies.get(key) ?? from.slice(byteOffset, byteOffset + byteLength);
  copies.set(key, copy);
  return new (value.constructor as new (buffer: ArrayBuffer) => unknown)(copy);
}
