// Near matches are the matches of another query: the live one, with modifiers before its words.
// The page asks for one tier at a time once it shows the exact rows, so those never wait.
import { MAX_WINDOW_ROWS } from '../engine/window.ts';
import { withModifier } from '../query/syntax/with-modifier.ts';
import type { NearMatches, NearTier } from './answer.ts';
import { keepingMatches } from './kept-matches.ts';
import type { LiveSearch } from './live-search.ts';
import { Query, type Matchers } from './query.ts';

/** For as long as a request lasts, which its signal stands for. */
const keepers = new WeakMap<object, Partial<Record<NearTier, Matchers>>>();

/** Undefined unless `text` is the live search from start to end. A keystroke stops it. */
export function nearMatches(
  live: LiveSearch,
  text: string,
  tier: NearTier,
  most: number,
): Promise<NearMatches | undefined> {
  return live.lend(async ({ query, about }) => {
    const { request, engines, superseded } = live;
    if (!request || !superseded || query.isStopped || about.text !== text || !about.nearWords)
      return undefined;
    const looser = withModifier(text, about.nearWords, tier);
    const parsed = live.interpret(looser, request);
    // The modifiers can make a query too long.
    if (!parsed.ok) return undefined;
    // In any other order, the few rows that fit would be the farthest as often as the nearest.
    const order = { ...query.job.order, sort: 'relevance', descending: false } as const;
    const options = { engine: request.engine, superseded };
    const window = { offset: 0, limit: Math.min(most, MAX_WINDOW_ROWS) };
    const tiers = keepers.get(superseded) ?? {};
    keepers.set(superseded, tiers);
    const keeper = (tiers[tier] ??= keepingMatches(engines));
    const finding = await new Query(keeper, parsed.query.tree, order, options).window(window);
    return finding && { tier, text: looser, count: finding.count, rows: finding.makeRows() };
  });
}
