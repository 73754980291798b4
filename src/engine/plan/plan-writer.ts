import type { RegexTerm, TextTerm } from '../../query/tree.ts';
import { programOf, type Condition } from './condition.ts';
import * as format from './format.ts';
import { packFilter } from './needle.ts';
import type { Pattern } from './pattern.ts';
import { compileTerm, type CompiledTerm } from './term-tables.ts';

/** A query as kernels read it. Its terms serve every segment; each segment has its programs. */
export interface Plan {
  words: Uint32Array<ArrayBuffer>;
  /** The list of the terms that run along folder paths. */
  folderTerms: { at: number; count: number };
  /** The state words that each folder keeps for them. */
  folderWords: number;
  /** The most state words of any term. */
  widestTerm: number;
  filter: { at: number; starts: number };
  regexes: RegexTerm[];
}

export class PlanWriter {
  private readonly pieces: Uint32Array[] = [];
  private length = 0;
  private readonly terms = new Map<string, CompiledTerm & { at: number }>();
  private readonly folderTerms: number[] = [];
  private folderWords = 0;
  private readonly regexes: RegexTerm[] = [];

  append(words: Uint32Array): number {
    this.pieces.push(words);
    this.length += words.length;
    return this.length - words.length;
  }

  program(condition: Condition): number {
    return this.append(programOf(condition, this.length));
  }

  term(term: TextTerm, pattern: Pattern, ranks: boolean): number {
    const key = JSON.stringify([term, ranks]);
    const known = this.terms.get(key);
    if (known) return known.at;
    const compiled = compileTerm(term, pattern, ranks);
    const at = this.append(compiled.words);
    this.terms.set(key, { ...compiled, at });
    if (term.scope !== 'name') {
      this.folderTerms.push(at);
      compiled.words[format.TERM_FOLDER_SLOT] = this.folderWords;
      this.folderWords += compiled.stateWords;
    }
    return at;
  }

  regex(term: RegexTerm): number {
    if (!this.regexes.includes(term)) this.regexes.push(term);
    return this.regexes.indexOf(term);
  }

  finish(): Plan {
    const terms = [...this.terms.values()];
    const { masksByByte, starts, demands } = packFilter(terms.map(({ needle }) => needle));
    terms.forEach(({ words }, index) => (words[format.TERM_FILTER] = demands[index]));
    const filter = { at: this.append(masksByByte), starts };
    const folderTerms = {
      at: this.append(Uint32Array.from(this.folderTerms)),
      count: this.folderTerms.length,
    };
    const words = new Uint32Array(this.length);
    this.pieces.reduce((at, piece) => (words.set(piece, at), at + piece.length), 0);
    const widestTerm = Math.max(1, ...terms.map(({ stateWords }) => stateWords));
    const { folderWords, regexes } = this;
    return { words, folderTerms, folderWords, widestTerm, filter, regexes };
  }
}

/** 16 MB: six short path terms over 600,000 folders. */
export const FOLDER_SCRATCH_WORDS = 2 ** 22;

/** A run of folders whose states fit the scratch memory together. */
export interface FolderRound {
  first: number;
  count: number;
}

/** Nearly always one round. With many long path terms, entries are matched a round at a time. */
export function folderRounds(plan: Plan, folders: number, scratchWords: number): FolderRound[] {
  const size = Math.min(folders, Math.max(1, Math.floor(scratchWords / plan.folderWords)));
  return Array.from({ length: Math.ceil(folders / size) }, (_, round) => ({
    first: round * size,
    count: Math.min(size, folders - round * size),
  }));
}
