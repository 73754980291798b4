// What one query has found in the candidates so far.
import type { MatchingLines } from '../engine/content-answer.ts';
import type { Batch, Candidates } from './candidates.ts';
import type { ContentQuery } from './query.ts';
import { EXTENT_WORDS } from './scan/format.ts';
import type { KnownFile, Verdict } from './text/catalog.ts';

export class Findings {
  /** For each term, a report's set of the files that hold it. */
  readonly holding: Uint32Array[];
  private readonly lineCounts: Uint32Array;
  /** The address of each file's first piece with a matching line. */
  private readonly firstPieces: Uint32Array;

  constructor(
    private readonly candidates: Candidates,
    private readonly query: ContentQuery,
  ) {
    this.holding = query.terms.map(() => new Uint32Array(candidates.words));
    this.lineCounts = new Uint32Array(candidates.count);
    this.firstPieces = new Uint32Array(candidates.count);
  }

  addScan(batch: Batch, counts: Uint32Array[]): void {
    const { owners } = batch;
    const { bitOf } = this.candidates;
    for (const [term, bits] of this.holding.entries()) {
      const lines = counts[term];
      for (let piece = 0; piece < lines.length; piece++) {
        if (lines[piece] === 0) continue;
        const bit = bitOf[owners[piece]];
        bits[bit >>> 5] |= 1 << bit;
      }
    }
    if (this.query.shown >= 0) this.addLines(batch, counts[this.query.shown]);
  }

  addVerdict(position: number, { counts }: Verdict): void {
    const bit = this.candidates.bitOf[position];
    for (const [term, bits] of this.holding.entries()) {
      if (counts[term] > 0) bits[bit >>> 5] |= 1 << bit;
    }
    this.lineCounts[position] = counts[this.query.shown] ?? 0;
  }

  /** The first line is looked for only now, for the few files on screen. */
  matchingLines(file: KnownFile): MatchingLines | undefined {
    const count = this.lineCounts[file.position];
    if (!count) return undefined;
    const address = this.firstPieces[file.position];
    const piece = file.heldText?.pieces.find((each) => each.address === address);
    const matcher = this.query.matchers[this.query.shown];
    const first = piece ? matcher.lines(piece, 0, 1)[0] : file.verdict?.first;
    return first && { count, first };
  }

  private addLines({ owners, laterFragments, list }: Batch, lines: Uint32Array): void {
    const { lineCounts, firstPieces } = this;
    // Of a line's fragments, the first with a match counts.
    for (const piece of laterFragments) {
      if (lines[piece] === 0) continue;
      let before = piece - 1;
      while (lines[before] === 0 && laterFragments.has(before)) before--;
      if (lines[before] > 0) lineCounts[owners[piece]]--;
    }
    for (let piece = lines.length - 1; piece >= 0; piece--) {
      if (lines[piece] === 0) continue;
      lineCounts[owners[piece]] += lines[piece];
      firstPieces[owners[piece]] = list.extents[EXTENT_WORDS * piece];
    }
  }
}
