// One window over all segments, from windows into each segment's own sorted matches.
import type { Segment } from '../index/segment.ts';
import { MAX_WINDOW_ROWS, type RowWindow } from './answer.ts';
import type { SegmentMatches, SegmentWindow } from './engine.ts';
import type { Hit } from './order.ts';

type Compare = (a: Hit, b: Hit) => number;
/** One call is one round trip to the GPU, however many windows it asks for. */
type Select = (windows: SegmentWindow[]) => Promise<Hit[][]>;

/** Between `low` and `high` of the segment's matches precede the window. */
interface Bracket {
  segment: Segment;
  count: number;
  low: number;
  high: number;
}

/** Up to this many doubtful rows are fetched and merged rather than probed for. */
const MOST_DOUBTFUL_ROWS = 800;
const PROBES = 15;

/** What to ask of each segment along with the match, so that most windows need nothing more. */
export function firstWindow(window: RowWindow, segments: number): RowWindow {
  if (segments === 1) return window;
  const limit = window.offset + window.limit;
  return { offset: 0, limit: limit <= MAX_WINDOW_ROWS ? limit : 0 };
}

/** The window, if the hits of `firstWindow` are enough for it. */
export function windowFromFirst(
  matches: SegmentMatches[],
  { offset, limit }: RowWindow,
  compare: Compare,
): Hit[] | undefined {
  if (matches.length === 1) return matches[0].hits;
  if (offset + limit > MAX_WINDOW_ROWS) return undefined;
  return merged(
    matches.map(({ hits }) => hits),
    offset + limit,
    compare,
  ).slice(offset);
}

export async function selectWindow(
  matches: Omit<SegmentMatches, 'hits'>[],
  { offset, limit }: RowWindow,
  compare: Compare,
  select: Select,
): Promise<Hit[]> {
  if (offset >= sum(matches, ({ count }) => count)) return [];
  const brackets = matches
    .filter(({ count }) => count > 0)
    .map(({ segment, count }) => ({ segment, count, low: 0, high: count }));
  tighten(brackets, offset);
  while (sum(brackets, ({ low, high }) => high - low) > MOST_DOUBTFUL_ROWS) {
    await probe(brackets, offset, compare, select);
    tighten(brackets, offset);
  }
  const windows = brackets.flatMap(({ segment, count, low, high }) =>
    splitWindow(segment, low, Math.min(count, high + limit)),
  );
  const hits = (await select(windows)).flat();
  const runs = brackets.map(({ segment }) => hits.filter((hit) => hit.segment === segment));
  const skipped = offset - sum(brackets, ({ low }) => low);
  return merged(runs, skipped + limit, compare).slice(skipped);
}

function sum<T>(items: T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

/** The segments' shares add up to the offset, so each is bounded by the others. */
function tighten(brackets: Bracket[], offset: number): void {
  const lows = sum(brackets, ({ low }) => low);
  const highs = sum(brackets, ({ high }) => high);
  for (const bracket of brackets) {
    const { low, high } = bracket;
    bracket.low = Math.max(low, offset - (highs - high));
    bracket.high = Math.min(high, offset - (lows - low));
  }
}

/** Fetches evenly spaced matches from each bracket; their order says on which side each lies. */
async function probe(
  brackets: Bracket[],
  offset: number,
  compare: Compare,
  select: Select,
): Promise<void> {
  const places = brackets.map(({ low, high }) => {
    const count = Math.min(PROBES, high - low);
    return Array.from(
      { length: count },
      (_, i) => low + Math.floor(((i + 0.5) * (high - low)) / count),
    );
  });
  const windows = brackets.flatMap(({ segment }, index) =>
    places[index].map((place) => ({ segment, offset: place, limit: 1 })),
  );
  const hits = (await select(windows)).flat().sort(compare);

  // For the probe in hand: at least and at most how many matches of each segment precede it.
  const least = brackets.map(({ low }) => low);
  const most = brackets.map(({ high }, index) => places[index][0] ?? high);
  const highs = brackets.map(({ high }) => high);
  for (const hit of hits) {
    const index = brackets.findIndex(({ segment }) => segment === hit.segment);
    const bracket = brackets[index];
    const place = places[index].shift() as number;
    least[index] = place;
    if (sum(most, Number) < offset) bracket.low = place + 1;
    if (sum(least, Number) >= offset) bracket.high = Math.min(bracket.high, place);
    least[index] = place + 1;
    most[index] = places[index][0] ?? highs[index];
  }
}

function splitWindow(segment: Segment, from: number, to: number): SegmentWindow[] {
  const windows: SegmentWindow[] = [];
  for (let offset = from; offset < to; offset += MAX_WINDOW_ROWS) {
    windows.push({ segment, offset, limit: Math.min(MAX_WINDOW_ROWS, to - offset) });
  }
  return windows;
}

/** The first `count` of sorted runs. Of equal hits, that of the earlier run comes first. */
function merged(runs: Hit[][], count: number, compare: Compare): Hit[] {
  return runs.reduce((left, right) => {
    const both: Hit[] = [];
    let [a, b] = [0, 0];
    while (both.length < count && a < left.length && b < right.length) {
      both.push(compare(left[a], right[b]) <= 0 ? left[a++] : right[b++]);
    }
    return both.concat(left.slice(a), right.slice(b)).slice(0, count);
  }, []);
}
