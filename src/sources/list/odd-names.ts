import { SourceError } from '../failure.ts';
import { hasControlByte } from './bytes.ts';

/** A disk may hold one odd name, and this share of them besides. */
const TOLERATED_SHARE = 0.01;

const lenientDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
const bytewiseDecoder = new TextDecoder('latin1');

/**
 * Names that hold control characters or are not UTF-8. A few are strays in a good list; many mean
 * another encoding, or no list at all.
 */
export class OddNames {
  /** By parent and bytes, so that a folder's name counts once however many lines it opens. */
  readonly #spellings = new Map<string, string>();
  readonly #usesOfSpelling = new Map<string, number>();
  #count = 0;
  #firstLine = 0;
  #goodUtf8 = 0;
  #binary = 0;
  #firstBinaryLine = 0;

  /** The name with U+FFFD for its bad bytes, numbered where siblings would otherwise merge. */
  spell(parent: number, bytes: Uint8Array, line: number): string {
    const key = `${parent}/${bytewiseDecoder.decode(bytes)}`;
    const known = this.#spellings.get(key);
    if (known !== undefined) return known;

    this.note(line, hasControlByte(bytes, 0, bytes.length));
    const decoded = lenientDecoder.decode(bytes);
    const uses = (this.#usesOfSpelling.get(`${parent}/${decoded}`) ?? 0) + 1;
    this.#usesOfSpelling.set(`${parent}/${decoded}`, uses);
    const spelling = uses === 1 ? decoded : decoded.replace('\uFFFD', `\uFFFD${uses}`);
    this.#spellings.set(key, spelling);
    return spelling;
  }

  note(line: number, isBinary: boolean): void {
    if (this.#count++ === 0) this.#firstLine = line;
    if (isBinary && this.#binary++ === 0) this.#firstBinaryLine = line;
  }

  /** A name beyond ASCII, which speaks for UTF-8. */
  noteGoodUtf8(): void {
    this.#goodUtf8++;
  }

  /** Lenient, for part of a file: odd names may all lie in its first folder. */
  refuseIfHopeless(paths: number): void {
    if (this.#count > 1000 && this.#count > paths / 2) this.#refuse();
  }

  /** Windows has no strays: there a few bad names, and fewer good ones, mean another encoding. */
  refuseUnlessStray(paths: number, isWindows: boolean): void {
    if (this.#count === 0) return;
    const badlyEncoded = this.#count - this.#binary;
    if (isWindows && badlyEncoded > this.#goodUtf8) this.#refuse();
    // Another encoding would spoil more names than it mends.
    const doubtful = this.#goodUtf8 > badlyEncoded ? this.#binary : this.#count;
    if (doubtful >= paths / 2 || doubtful > 1 + paths * TOLERATED_SHARE) this.#refuse();
  }

  #refuse(): never {
    throw this.#binary > this.#count / 10
      ? new SourceError('not-a-list', String(this.#firstBinaryLine))
      : new SourceError('unknown-encoding', String(this.#firstLine));
  }
}
