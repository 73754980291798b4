// The contract between the parser and the functions that read a value, such as `size:`.
import type { QueryNode, Strictness } from './tree.ts';

export interface ValueContext extends Strictness {
  now: Date;
  /** Whether wildcards are plain text, as they are inside quotes. */
  quoted: boolean;
}

/** `unfinished` is the beginning of a right value: the term is left out, and no error shown. */
export type ValueOutcome = QueryNode | 'unfinished' | 'wrong';

export type ValueReader = (value: string, context: ValueContext) => ValueOutcome;
