// An engine holds the matches of one query, so those of near matches are kept here, a few hundred
// for each segment. Asked again after a change, a query is then matched only where that was.
import type { MatchJob, SegmentMatches } from '../engine/engine.ts';
import { isSameSort, orderWithin, type SegmentOrder } from '../engine/order.ts';
import { isSameQuestion, questionsOf, type Question } from '../engine/question.ts';
import { IS_HIDDEN } from '../index/format.ts';
import type { Segment } from '../index/segment.ts';
import type { Matchers } from './query.ts';

/** Where these are all of a segment's matches, its tombstones need no new match. */
const LEAST_KEPT_HITS = 256;

interface Kept extends SegmentMatches {
  question: Question;
  order: SegmentOrder;
  visibleEntries: number;
}

/** For queries that ask for one window, at the top. */
export function keepingMatches(engines: Matchers): Matchers {
  const { index, cpu } = engines;
  const kept = new WeakMap<Segment, Kept>();

  function recall(segment: Segment, question: Question, job: MatchJob): SegmentMatches | undefined {
    const old = kept.get(segment);
    if (!old || !isSameQuestion(old.question, question)) return undefined;
    if (!isSameSort(old.order, orderWithin(segment, job.order))) return undefined;
    if (old.hits.length < old.count) {
      const serves = old.hits.length >= job.window.limit;
      return serves && old.visibleEntries === segment.visibleEntries ? old : undefined;
    }
    const hits = old.hits.filter(({ entry }) => !segment.has(entry, IS_HIDDEN));
    return { segment, count: hits.length, hits };
  }

  const match: Matchers['match'] = async (engine, job) => {
    const questionFor = questionsOf(job.tree, job.order);
    const recalled = index.segments.map((segment) => recall(segment, questionFor(segment), job));
    const only = index.segments.filter((_, at) => !recalled[at]);
    const window = { offset: 0, limit: Math.max(job.window.limit, LEAST_KEPT_HITS) };
    const fresh = only.length > 0 ? await engines.match(engine, { ...job, window, only }) : [];
    if (!fresh) return undefined;
    for (const matches of fresh) {
      const { segment } = matches;
      const asked = { question: questionFor(segment), order: orderWithin(segment, job.order) };
      kept.set(segment, { ...matches, ...asked, visibleEntries: segment.visibleEntries });
    }
    return recalled
      .map((matches) => matches ?? (fresh.shift() as SegmentMatches))
      .map(({ segment, count, hits }) => ({
        segment,
        count,
        hits: hits.slice(0, job.window.limit),
      }));
  };

  return {
    index,
    cpu,
    match,
    choose: (choice, job) => engines.choose(choice, job),
    afterFailure: (engine, error) => engines.afterFailure(engine, error),
  };
}
