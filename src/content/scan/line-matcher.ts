// A pattern on one piece, on the calling thread: the kernel finds lines that hold a needle, and only
// those are decoded, for a regular expression or to be shown.
import type { Span } from '../../engine/answer.ts';
import type { Line } from '../../engine/content-answer.ts';
import { characterStart } from '../text/cutter.ts';
import type { Piece } from '../text/store.ts';
import type { Extent, TextKernels } from './kernels.ts';
import type { Pattern } from './pattern.ts';
import { finderOf, type TermFinder } from './term-finder.ts';

/** Addresses: of a line, of its line feed, and of a byte of a needle in it. */
interface Found {
  start: number;
  end: number;
  hit: number;
}

// In UTF-16 units.
const EXCERPT_LENGTH = 400;
const EXCERPT_LEAD = 40;
/** A first match up to here leaves the line's beginning in sight. */
const LONGEST_UNCUT_LEAD = 120;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export class LineMatcher {
  private compiledFinders: TermFinder[] | undefined;

  constructor(
    private readonly kernels: TextKernels,
    readonly pattern: Pattern,
  ) {}

  count(piece: Extent): number {
    const { kernels, pattern } = this;
    if (pattern.isPlain && pattern.needles) {
      const { address, length, hasRareCase } = piece;
      return kernels.exports.countLines(
        kernels.hold(pattern.needles),
        address,
        length,
        hasRareCase,
      );
    }
    return this.find(piece, Infinity).length;
  }

  /** Matching lines `from` to before `to`, as excerpts. */
  lines(piece: Piece, from = 0, to = Infinity): Line[] {
    return this.numbered(piece, from, to).map(([number, found]) => ({
      number,
      ...this.excerpt(found),
    }));
  }

  /** Whole, except for the fragments of an overlong line. */
  fullLines(piece: Piece): Omit<Line, 'highlights'>[] {
    return this.numbered(piece, 0, Infinity).map(([number, found]) => ({
      number,
      text: piece.fragment ? this.excerpt(found).text : this.decode(found.start, found.end),
    }));
  }

  private get finders(): TermFinder[] {
    return (this.compiledFinders ??= this.pattern.terms.map(finderOf));
  }

  private numbered(piece: Piece, from: number, to: number): [number, Found][] {
    let { firstLine: number, address: counted } = piece;
    return this.find(piece, to)
      .slice(from)
      .map((found) => {
        number += this.kernels.exports.countLineFeeds(counted, found.start);
        counted = found.start;
        return [number, found];
      });
  }

  private find({ address, length, hasRareCase }: Extent, most: number): Found[] {
    const { needles, isPlain } = this.pattern;
    const { exports } = this.kernels;
    if (needles) exports.bindPiece(this.kernels.hold(needles), address, length, hasRareCase);
    const lines: Found[] = [];
    for (let from = address; from < address + length && lines.length < most;) {
      const hit = needles ? exports.nextHit(from) >>> 0 : from;
      if (hit >= address + length) break;
      const start = exports.lineStart(from, hit) >>> 0;
      const end = exports.lineEnd(hit) >>> 0;
      if (isPlain || this.test(this.decode(start, end))) lines.push({ start, end, hit });
      from = end + 1;
    }
    return lines;
  }

  private test(line: string): boolean {
    return this.finders.some((finder) => finder.test(line));
  }

  private decode(from: number, to: number): string {
    // The decoder refuses shared memory.
    return decoder.decode(this.kernels.bytes(from, to).slice());
  }

  private excerpt({ start, end, hit }: Found): Omit<Line, 'number'> {
    let [from, to] = [start, end];
    if (this.pattern.isPlain) {
      // Far enough that the excerpt is cut again below, and so gets its marks.
      const longest = Math.max(...this.pattern.terms.map(({ text }) => text.length));
      const reach = 4 * (longest + 2 * EXCERPT_LENGTH);
      const line = this.kernels.bytes(start, end + 1);
      from = start + characterStart(line, Math.max(0, hit - start - reach));
      to = start + characterStart(line, Math.min(end, hit + reach) - start);
    }
    return excerptOf(this.decode(from, to), this.finders);
  }
}

function excerptOf(line: string, finders: TermFinder[]): Omit<Line, 'number'> {
  const spans: Span[] = [];
  for (const finder of finders) {
    let limit: number | undefined;
    for (const span of finder.spans(line)) {
      if (span[0] > (limit ??= span[0] + EXCERPT_LENGTH)) break;
      if (span[1] > span[0]) spans.push(span);
    }
  }
  spans.sort((a, b) => a[0] - b[0]);

  const whole = (at: number): number => (/[\udc00-\udfff]/.test(line.charAt(at)) ? at - 1 : at);
  const first = spans[0]?.[0] ?? 0;
  const from = first > LONGEST_UNCUT_LEAD ? whole(first - EXCERPT_LEAD) : 0;
  const to = whole(Math.min(line.length, from + EXCERPT_LENGTH));
  const lead = from > 0 ? '…' : '';
  const highlights: Span[] = [];
  for (const span of spans.filter(([start]) => start < to)) {
    const [start, end] = span.map((at) => Math.min(at, to) - from + lead.length);
    const last = highlights.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else highlights.push([start, end]);
  }
  return { text: lead + line.slice(from, to) + (to < line.length ? '…' : ''), highlights };
}
