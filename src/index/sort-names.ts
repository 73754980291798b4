// Sorts millions of search forms: a three-way quicksort on four key bytes at a time, which are
// cached beside the ids so that partitioning never chases a pointer.
import { ByteStrings } from './byte-strings.ts';
import { KEY_BYTES_PER_BYTE, compareText, writeNaturalKey } from './natural-order.ts';

const INSERTION_SORT_BELOW = 12;

function naturalKeys(forms: ByteStrings): ByteStrings {
  const keys = new ByteStrings(forms.count, Math.ceil(forms.byteLength * 1.4));
  for (let id = 0; id < forms.count; id++) {
    const start = forms.starts[id];
    const end = forms.starts[id + 1];
    const at = keys.open((end - start) * KEY_BYTES_PER_BYTE);
    keys.close(writeNaturalKey(forms.bytes, start, end, keys.bytes, at));
  }
  return keys;
}

/** The ids of `forms` in natural order. `textOf` gives the text that settles a tie. */
export function sortNames(forms: ByteStrings, textOf: (id: number) => string): Uint32Array {
  const { view, starts } = naturalKeys(forms);
  const ids = new Uint32Array(forms.count);
  for (let id = 0; id < ids.length; id++) ids[id] = id;
  const digits = new Int32Array(forms.count);
  const ranges: number[] = [];

  function loadDigits(from: number, to: number, depth: number): void {
    for (let i = from; i < to; i++) {
      const at = starts[ids[i]] + depth;
      const left = starts[ids[i] + 1] - at;
      digits[i] = (view.getInt32(at) & (left >= 4 ? -1 : ~(-1 >>> (8 * left)))) ^ (1 << 31);
    }
    ranges.push(from, to, depth);
  }

  function swap(i: number, j: number): void {
    const id = ids[i];
    const digit = digits[i];
    ids[i] = ids[j];
    digits[i] = digits[j];
    ids[j] = id;
    digits[j] = digit;
  }

  function settleEqualDigits(from: number, to: number, depth: number): void {
    if (to - from < 2) return;
    if ((digits[from] & 0xff) !== 0) return loadDigits(from, to, depth + 4);
    const tied = Array.from(ids.subarray(from, to), (id) => ({ id, text: textOf(id) }));
    tied.sort((a, b) => compareText(a.text, b.text));
    tied.forEach(({ id }, i) => (ids[from + i] = id));
  }

  function insertionSort(from: number, to: number, depth: number): void {
    for (let i = from + 1; i < to; i++) {
      for (let j = i; j > from && digits[j - 1] > digits[j]; j--) swap(j - 1, j);
    }
    for (let run = from, next = from; run < to; run = next) {
      while (next < to && digits[next] === digits[run]) next++;
      settleEqualDigits(run, next, depth);
    }
  }

  function partition(from: number, to: number, depth: number): void {
    const pivot = digits[from + Math.floor(Math.random() * (to - from))];
    let less = from;
    let greater = to;
    for (let i = from; i < greater;) {
      if (digits[i] < pivot) swap(less++, i++);
      else if (digits[i] > pivot) swap(i, --greater);
      else i++;
    }
    ranges.push(from, less, depth, greater, to, depth);
    settleEqualDigits(less, greater, depth);
  }

  loadDigits(0, forms.count, 0);
  while (ranges.length > 0) {
    const depth = ranges.pop() as number;
    const to = ranges.pop() as number;
    const from = ranges.pop() as number;
    if (to - from < INSERTION_SORT_BELOW) insertionSort(from, to, depth);
    else partition(from, to, depth);
  }
  return ids;
}
