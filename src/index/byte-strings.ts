type Growable = Uint8Array | Uint32Array | Int32Array | Float64Array;

/** `array` itself if it holds `length` elements, or else a larger copy. */
export function withRoom<T extends Growable>(array: T, length: number): T {
  if (length <= array.length) return array;
  const Type = array.constructor as new (length: number) => T;
  const larger = new Type(Math.max(length, Math.ceil(array.length * 1.75)));
  larger.set(array);
  return larger;
}

/** A list of byte strings laid end to end: string i is `bytes[starts[i], starts[i + 1])`. */
export class ByteStrings {
  bytes: Uint8Array;
  starts: Uint32Array;
  count = 0;

  constructor(expectedCount = 256, expectedBytes = 4096) {
    this.bytes = new Uint8Array(expectedBytes);
    this.starts = new Uint32Array(expectedCount + 1);
  }

  get byteLength(): number {
    return this.starts[this.count];
  }

  /** Makes room for a string that the caller writes at the returned offset and then closes. */
  open(mostBytes: number): number {
    const at = this.byteLength;
    if (at + mostBytes > this.bytes.length) this.bytes = withRoom(this.bytes, at + mostBytes);
    return at;
  }

  close(end: number): number {
    if (this.count + 2 > this.starts.length) this.starts = withRoom(this.starts, this.count + 2);
    this.starts[this.count + 1] = end;
    return this.count++;
  }

  push(source: Uint8Array, start: number, end: number): number {
    let at = this.open(end - start);
    const { bytes } = this;
    for (let i = start; i < end; i++) bytes[at++] = source[i];
    return this.close(at);
  }

  at(index: number): Uint8Array {
    return this.bytes.subarray(this.starts[index], this.starts[index + 1]);
  }
}

/** Numbers distinct byte strings in order of arrival. */
export class Interner {
  readonly strings = new ByteStrings();
  // Pairs of hash and id + 1: a probe touches the string only when the whole hash agrees.
  private slots = new Int32Array(2 * 1024);

  intern(source: Uint8Array, start: number, end: number): number {
    let hash = 0x811c9dc5 | 0;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ source[i], 0x01000193);
    hash ^= hash >>> 15;

    const { slots } = this;
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const id = slots[slot + 1] - 1;
      if (slots[slot] === hash && this.holds(id, source, start, end)) return id;
    }
    const id = this.strings.push(source, start, end);
    slots[slot] = hash;
    slots[slot + 1] = id + 1;
    if (id * 3 > slots.length) this.grow();
    return id;
  }

  private holds(id: number, source: Uint8Array, start: number, end: number): boolean {
    const { bytes, starts } = this.strings;
    let at = starts[id];
    if (starts[id + 1] - at !== end - start) return false;
    for (let i = start; i < end; i++) if (bytes[at++] !== source[i]) return false;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(old.length * 2));
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
