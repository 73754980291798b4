import type { ValueKind } from './operators.ts';
import type { QueryNode } from './tree.ts';

interface WrongPart {
  /** The wrong part as typed: `text.slice(...span)`. */
  part: string;
  span: [start: number, end: number];
}

/** Why a query was refused. `VALUE_HELP` in operators.ts words `takes`. */
export type QueryProblem = WrongPart &
  (
    | { code: 'bad-value'; takes: ValueKind }
    | { code: 'too-long' | 'too-many-terms' | 'too-deep'; limit: number }
  );

export type ReadingNote =
  | 'files-only'
  | 'folders-only'
  | 'files-or-folders'
  | 'case-matters'
  | 'whole-name'
  | 'path-regex'
  | 'or';

/** How the text was read. */
export interface QueryReading {
  notes: ReadingNote[];
  /** Where what follows the last `|` could be switches or OR: the text for the other reading. */
  alternative: { text: string; readAs: 'or' | 'switches' } | undefined;
}

export interface ParsedQuery {
  tree: QueryNode;
  reading: QueryReading;
  /** The query text that looks for the same words along full paths. */
  pathSearch: string | undefined;
}

export type ParseResult = { ok: true; query: ParsedQuery } | { ok: false; problem: QueryProblem };
