// A resolved query, carried to a searcher that works on a copy of the index.
import { replaceLeaves, type Resolved, type Resolver } from '../engine/derived-terms.ts';
import { leavesOf } from '../engine/interpret.ts';
import type { QueryNode } from '../query/tree.ts';

/** It can be posted: plain objects stand for the segments, in the engines' order. */
export interface FrozenQuery extends Resolved {
  segments: object[];
}

/** Undefined if the query's text is all that it takes to answer it. */
export function freeze({ tree, overrides }: Resolved, segments: object[]): FrozenQuery | undefined {
  if (!leavesOf(tree).some(({ kind }) => kind === 'entrySet')) return undefined;
  const tokens = segments.map(() => ({}));
  return { tree: withSegments(tree, segments, tokens), overrides, segments: tokens };
}

export function thaw({ tree, overrides, segments }: FrozenQuery, copies: object[]): Resolver {
  const resolved = {
    tree: withSegments(tree, segments, copies),
    overrides: { ...overrides, engine: 'cpu' },
  } as const;
  return { resolve: async () => ({ ...resolved, complete: (finding) => finding }), rest() {} };
}

function withSegments(tree: QueryNode, from: object[], to: object[]): QueryNode {
  return replaceLeaves(tree, (leaf) => {
    if (leaf.kind !== 'entrySet') return leaf;
    const bits = [...leaf.bits].map(([segment, set]) => {
      if (!from.includes(segment)) throw new Error('The index changed meanwhile. Try again.');
      return [to[from.indexOf(segment)], set] as const;
    });
    return { ...leaf, bits: new Map(bits) };
  });
}
