// Tells UTF-8 with a few bad bytes, such as a log cut off within a character, from another encoding.

/** In other encodings, far fewer bytes than this fit UTF-8 by chance for each one that does not. */
const LEAST_SOUND_PER_BAD = 8;
const ENOUGH_EVIDENCE = 4096;

const decoder = new TextDecoder();

export class Utf8Evidence {
  /** Continuation bytes of valid characters. */
  private sound = 0;
  private bad = 0;

  get isEnough(): boolean {
    return this.sound + this.bad >= ENOUGH_EVIDENCE;
  }

  get favoursUtf8(): boolean {
    return this.sound >= LEAST_SOUND_PER_BAD * this.bad;
  }

  add(bytes: Uint8Array): this {
    for (const [character] of decoder.decode(bytes).matchAll(/[\u0080-\uffff]/g)) {
      if (character === '\ufffd') this.bad++;
      else this.sound += character < '\u0800' ? 1 : 2;
    }
    return this;
  }
}
