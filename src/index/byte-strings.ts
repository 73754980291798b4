type Growable = Uint8Array | Uint32Array | Int32Array | Float64Array;

/** `array` itself if it holds `length` elements, or else a larger copy. */
export function withRoom<T extends Growable>(array: T, length: number): T {
  if (length <= array.length) return array;
  const Type = array.constructor as new (length: number) => T;
  // Pages that are never written cost nothing, while each copy has to touch new ones.
  const factor = array.byteLength < 2 ** 27 ? 4 : 1.5;
  const larger = new Type(Math.max(length, Math.ceil(array.length * factor)));
  larger.set(array);
  return larger;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** For short strings, words in a loop beat both bytes in a loop and `set`. Returns the copy's end. */
export function copyBytes(
  from: DataView,
  start: number,
  end: number,
  to: DataView,
  at: number,
): number {
  for (; start + 4 <= end; start += 4, at += 4) to.setInt32(at, from.getInt32(start, true), true);
  while (start < end) to.setUint8(at++, from.getUint8(start++));
  return at;
}

/** A whole word can be read at the end of any string. */
const SLACK = 4;

/** A list of byte strings laid end to end: string i is `bytes[starts[i], starts[i + 1])`. */
export class ByteStrings {
  bytes: Uint8Array;
  view: DataView;
  starts: Uint32Array;
  count = 0;

  constructor(expectedCount = 256, expectedBytes = 4096) {
    this.bytes = new Uint8Array(expectedBytes + SLACK);
    this.view = viewOf(this.bytes);
    this.starts = new Uint32Array(expectedCount + 1);
  }

  get byteLength(): number {
    return this.starts[this.count];
  }

  /** Makes room for a string that the caller writes at the returned offset and then closes. */
  open(mostBytes: number): number {
    const at = this.byteLength;
    if (at + mostBytes + SLACK > this.bytes.length) {
      this.bytes = withRoom(this.bytes, at + mostBytes + SLACK);
      this.view = viewOf(this.bytes);
    }
    return at;
  }

  close(end: number): number {
    if (this.count + 2 > this.starts.length) this.starts = withRoom(this.starts, this.count + 2);
    this.starts[this.count + 1] = end;
    return this.count++;
  }

  push(source: DataView, start = 0, end = source.byteLength): number {
    const at = this.open(end - start);
    return this.close(copyBytes(source, start, end, this.view, at));
  }

  lengthOf(index: number): number {
    return this.starts[index + 1] - this.starts[index];
  }

  at(index: number): Uint8Array {
    return this.bytes.subarray(this.starts[index], this.starts[index + 1]);
  }
}

function hashOf(source: DataView, start: number, end: number): number {
  let hash = end - start;
  for (; start + 4 <= end; start += 4) hash = mix(hash ^ source.getInt32(start, true));
  let tail = 0;
  while (start < end) tail = (tail << 8) | source.getUint8(start++);
  return mix(mix(hash ^ tail));
}

function mix(value: number): number {
  const product = Math.imul(value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Numbers distinct byte strings in order of arrival. */
export class Interner {
  readonly strings = new ByteStrings();
  // Pairs of hash and id + 1: a probe touches the string only when the whole hash agrees.
  private slots = new Int32Array(2 * 1024);

  private lastSource: Uint8Array = new Uint8Array();
  private lastView = viewOf(this.lastSource);

  intern(bytes: Uint8Array, start: number, end: number): number {
    if (bytes !== this.lastSource) this.lastView = viewOf((this.lastSource = bytes));
    const source = this.lastView;
    const hash = hashOf(source, start, end);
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

  private holds(id: number, source: DataView, start: number, end: number): boolean {
    const { view, starts } = this.strings;
    let at = starts[id];
    if (starts[id + 1] - at !== end - start) return false;
    for (; start + 4 <= end; start += 4, at += 4) {
      if (view.getInt32(at, true) !== source.getInt32(start, true)) return false;
    }
    while (start < end) if (view.getUint8(at++) !== source.getUint8(start++)) return false;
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
