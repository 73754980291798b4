// What a text means for this index: the parsed query, or else too the entry whose path it is.
import { entriesAt } from '../index/lookup.ts';
import type { Segment } from '../index/segment.ts';
import { anyOf } from '../query/combine.ts';
import { parseQuery, type ParseResult } from '../query/parse.ts';
import type { QueryNode } from '../query/tree.ts';
import { wholePathOf } from '../query/whole-path.ts';
import { fold } from '../text/fold.ts';

/** Where a folder source really lies, as the user said. The browser knows only its name. */
export interface SourceLocation {
  /** Such as `C:\Users\me\Projects`. */
  location: string;
  /** The first part of its entries' paths. */
  root: string;
}

export function interpret(
  text: string,
  segments: Segment[],
  locations: SourceLocation[],
): ParseResult {
  const parsed = parseQuery(text);
  const typed = wholePathOf(text);
  const entries = (typed === undefined ? [] : spellingsOf(typed, locations))
    .filter((path) => segments.some((segment) => entriesAt(segment, path, 'folded').length > 0))
    .map((path): QueryNode => ({ kind: 'entryAt', path }));
  if (parsed.ok) {
    const tree = withLocations(parsed.query.tree, locations);
    return { ok: true, query: { ...parsed.query, tree: anyOf([tree, ...entries]) } };
  }
  if (entries.length === 0) return parsed;
  const reading = { notes: [], alternative: undefined };
  return { ok: true, query: { tree: anyOf(entries), reading, pathSearch: undefined } };
}

function spellingsOf(typed: string, locations: SourceLocation[]): string[] {
  const parts = partsOf(typed);
  const inSources = locations.flatMap(({ location, root }) => {
    const prefix = partsOf(location);
    const isInside = prefix.every((part, i) => i < parts.length && fold(part) === fold(parts[i]));
    return isInside ? [[root, ...parts.slice(prefix.length)].join('/')] : [];
  });
  return [...new Set([typed, typed.replaceAll('\\', '/'), ...inSources])];
}

function partsOf(path: string): string[] {
  return path.split(/[\\/]/).filter(Boolean);
}

function withLocations(node: QueryNode, locations: SourceLocation[]): QueryNode {
  switch (node.kind) {
    case 'and':
    case 'or':
      return { ...node, children: node.children.map((child) => withLocations(child, locations)) };
    case 'not':
      return { ...node, child: withLocations(node.child, locations) };
    case 'childOf':
      return anyOf(spellingsOf(node.path, locations).map((path) => ({ ...node, path })));
    default:
      return node;
  }
}

export function leavesOf(node: QueryNode): QueryNode[] {
  if (node.kind === 'not') return leavesOf(node.child);
  return 'children' in node ? node.children.flatMap(leavesOf) : [node];
}
