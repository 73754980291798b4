// Makes memos of files, and finds those that still hold. A document is always read by way of its
// memo, whether or not there is room to store that.
import { Pace } from '../../runtime/pause.ts';
import type { SkipReason } from '../../search/content-answer.ts';
import type { VolumeFile } from '../../volumes/volume-file.ts';
import { stampOf, type Stamp } from '../../volumes/volume.ts';
import type { ExtractionPool, Need } from '../documents/pool.ts';
import { kindOf } from '../extract/kinds.ts';
import { sameStamp, type FilePlace } from '../files.ts';
import { headOf } from '../plain/file-bytes.ts';
import { framesOf } from '../remembered/fetch-frames.ts';
import type { Frames, Memo } from '../remembered/memo.ts';
import type { RememberedText } from '../remembered/remembered-text.ts';
import { PieceCutter } from './cutter.ts';
import { asPlainText, readPieces } from './file-pieces.ts';
import { FrameWriter } from './memo-pieces.ts';
import type { TextStore } from './store.ts';

/** Whoever asked for the text no longer wants it. */
export class Interruption extends Error {}

export interface Fetched {
  memo: Memo;
  frames: Frames;
}

/** Longer plain text is read from the disk on each visit. */
const MOST_PLAIN_BYTES = 128 * 2 ** 20;
const NO_TEXT = { textBytes: 0, signature: new Uint8Array(0), frames: new Uint8Array(0) };

export class Memos {
  /** The user's, for text that is not Unicode. */
  chosenEncoding: string | undefined;
  private readonly underway = new Map<string, { needs: Need[]; memo: Promise<Memo | undefined> }>();

  constructor(
    readonly remembered: RememberedText,
    readonly pool: ExtractionPool,
    private readonly store: TextStore,
  ) {}

  /** The file's memo, if it is of this version of the file and was decoded as it would be now. */
  recall(place: FilePlace, stamp: Stamp): Memo | undefined {
    const memo = this.remembered.find(place);
    return memo && this.holds(memo, stamp) ? memo : undefined;
  }

  holds(memo: Memo, stamp: Stamp): boolean {
    const { chosenEncoding = this.encodingSetting } = memo;
    return sameStamp(memo, stamp) && chosenEncoding === this.encodingSetting;
  }

  /** Undefined, and the memo is dropped, if the browser has lost its frames. */
  async fetch(place: FilePlace, memo: Memo | undefined): Promise<Fetched | undefined> {
    const frames = memo && (await framesOf(memo));
    if (memo && !frames) this.remembered.drop(place);
    return frames && { memo, frames };
  }

  /** What is remembered of it, or else extracted now. Undefined for plain text without a memo. */
  async obtain(place: FilePlace, file: VolumeFile, need: Need): Promise<Fetched | undefined> {
    const recalled = await this.fetch(place, this.recall(place, stampOf(file)));
    return recalled ?? this.fetch(place, await this.ofDocument(place, file, need));
  }

  /** Undefined if it is none. Those who ask for one file at the same time share its extraction. */
  async ofDocument(place: FilePlace, file: VolumeFile, asked: Need): Promise<Memo | undefined> {
    if (!kindOf(await headOf(file), file.size)) return undefined;
    // A search waits for a called-off reading to end, and reading ahead waits for the search. So
    // such a reading must not wait for an extraction that only reading ahead still wants.
    const unwanted = Promise.withResolvers<never>();
    const need = { ...asked, onUnwanted: () => unwanted.reject(new Interruption()) };
    const circumstances = [this.chosenEncoding, this.remembered.clearings];
    const key = JSON.stringify([place.source, place.path, stampOf(file), circumstances]);
    let underway = this.underway.get(key);
    if (!underway) {
      const needs = [need];
      const memo = this.extract(place, file, needs).finally(() => this.underway.delete(key));
      this.underway.set(key, (underway = { needs, memo }));
    } else {
      underway.needs.push(need);
      this.pool.dispatch();
    }
    return Promise.race([underway.memo, unwanted.promise]);
  }

  /** `between` is awaited before each piece. */
  async rememberPlain(
    place: FilePlace,
    file: VolumeFile,
    between: () => Promise<void>,
  ): Promise<void> {
    if (file.size > MOST_PLAIN_BYTES) return;
    const { store, encodingSetting } = this;
    const { clearings } = this.remembered;
    const read = await asPlainText(file, this.chosenEncoding, async (encoding) => {
      const writer = new FrameWriter(store, file.size);
      for await (const raw of readPieces(file, encoding, store.limits)) {
        await between();
        writer.add(raw);
        if (writer.textBytes > MOST_PLAIN_BYTES) return undefined;
      }
      return { ...writer.finish(), encoding, chosenEncoding: encoding && encodingSetting };
    });
    if (typeof read === 'string') this.rememberSkip(place, stampOf(file), read, clearings);
    else if (read) this.remember(place, stampOf(file), clearings, read);
  }

  /** For what the file's bytes alone decide, so that the next visit need not open it. */
  rememberSkip(
    place: FilePlace,
    stamp: Stamp,
    skip: SkipReason,
    clearings = this.remembered.clearings,
  ): Memo {
    const chosenEncoding = skip === 'turns-binary' ? this.encodingSetting : undefined;
    return this.remember(place, stamp, clearings, { ...NO_TEXT, skip, chosenEncoding });
  }

  private get encodingSetting(): string {
    return this.chosenEncoding ?? 'auto';
  }

  private async extract(
    place: FilePlace,
    file: VolumeFile,
    needs: Need[],
  ): Promise<Memo | undefined> {
    const { store, encodingSetting } = this;
    const { clearings } = this.remembered;
    const read = await this.pool.read(file, this.chosenEncoding, needs);
    if (!read) throw new Interruption();
    // Only its first bytes were like a document's.
    if (read === 'binary') return undefined;
    if (typeof read === 'string') return this.rememberSkip(place, stampOf(file), read, clearings);
    const writer = new FrameWriter(store, read.text.length, read.outline);
    const pace = new Pace();
    for (const raw of new PieceCutter(store.limits).cut(read.text, true)) {
      writer.add(raw);
      if (pace.isDue) await pace.pause();
    }
    return this.remember(place, stampOf(file), clearings, {
      ...writer.finish(),
      loss: read.loss,
      chosenEncoding: read.dependsOnEncoding ? encodingSetting : undefined,
    });
  }

  /** `clearings` is their count as the reading began. */
  private remember(
    { source, path }: FilePlace,
    { size, modified }: Stamp,
    clearings: number,
    rest: Omit<Memo, 'path' | 'storedAt' | keyof Stamp>,
  ): Memo {
    const memo = { path, size, modified, storedAt: Date.now(), ...rest };
    if (clearings === this.remembered.clearings) this.remembered.put(source, memo);
    return memo;
  }
}
