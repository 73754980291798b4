// Finds accidental damage at the speed of a copy. Four lanes of words run side by side, and each
// step can be undone, so a change to any one word always changes its lane.
// A step multiplies twice, since with one, two flipped bits could cancel out.
const WORD_FACTOR = 0x85ebca77 | 0;
const LANE_FACTOR = 0x9e3779b1 | 0;
const BLOCK_BYTES = 16;

/** Segments are whole blocks long, and begin on a word. */
export class Checksum {
  #lanes = [1, 2, 3, 4];
  #summedBytes = 0;

  /** `prefix` is all the bytes so far. Only those not yet seen are read. */
  advance(prefix: Uint8Array): this {
    const blocks = Math.floor((prefix.length - this.#summedBytes) / BLOCK_BYTES);
    const words = new Int32Array(prefix.buffer, prefix.byteOffset + this.#summedBytes, 4 * blocks);
    this.#lanes = mix(this.#lanes, words);
    this.#summedBytes += blocks * BLOCK_BYTES;
    return this;
  }

  get value(): string {
    return this.#lanes.map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
  }
}

function step(lane: number, word: number): number {
  const sum = (lane + Math.imul(word, WORD_FACTOR)) | 0;
  return Math.imul((sum << 13) | (sum >>> 19), LANE_FACTOR);
}

function mix(lanes: number[], words: Int32Array): number[] {
  let a = lanes[0] | 0;
  let b = lanes[1] | 0;
  let c = lanes[2] | 0;
  let d = lanes[3] | 0;
  for (let at = 0; at < words.length; at += 4) {
    a = step(a, words[at]);
    b = step(b, words[at + 1]);
    c = step(c, words[at + 2]);
    d = step(d, words[at + 3]);
  }
  return [a, b, c, d];
}
