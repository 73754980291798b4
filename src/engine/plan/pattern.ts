// A text term as a row of positions, one for each folded character or `?`.
import type { Anchor, TextTerm } from '../../query/tree.ts';
import { fold } from '../../text/fold.ts';

export interface Position {
  /** Undefined for `?`. */
  character: string | undefined;
  /** The pinyin letter that it spells, which for ü is not its folded character. */
  letter: string | undefined;
  afterStar: boolean;
}

/** A star at either end has become that end's anchor. */
export interface Pattern {
  positions: Position[];
  start: Anchor;
  end: Anchor;
  hasWildcard: boolean;
}

const U_UMLAUT = /([üǖǘǚǜÜǕǗǙǛ]\p{M}*)/u;

export function patternOf(term: TextTerm): Pattern {
  const positions: Position[] = [];
  let afterStar = false;
  const append = (character: string | undefined, letter: string | undefined): void => {
    positions.push({ character, letter, afterStar });
    afterStar = false;
  };
  for (const part of term.parts) {
    if (typeof part === 'string') appendText(part, term, append);
    else if (part.wildcard === '?') append(undefined, undefined);
    else afterStar = true;
  }
  const startsWithStar = positions[0]?.afterStar ?? afterStar;
  if (positions.length > 0) positions[0].afterStar = false;
  return {
    positions,
    start: startsWithStar ? 'any' : term.start,
    end: afterStar ? 'any' : term.end,
    hasWildcard: term.parts.some((part) => typeof part !== 'string'),
  };
}

function appendText(
  text: string,
  term: TextTerm,
  append: (character: string, letter: string | undefined) => void,
): void {
  // Splitting on a group puts each ü at an odd index.
  for (const [index, piece] of text.normalize('NFC').split(U_UMLAUT).entries()) {
    let isUmlaut = index % 2 === 1 && !(term.matchCase && piece !== piece.toLowerCase());
    for (const character of fold(piece, term)) {
      const isLetter = character >= 'a' && character <= 'z';
      append(character, isUmlaut ? 'v' : isLetter ? character : undefined);
      isUmlaut = false;
    }
  }
}

/** The stretches of literal text between wildcards and slashes, empty ones too. */
export function literalRuns({ positions }: Pattern): string[] {
  const runs = [''];
  for (const { character, afterStar } of positions) {
    if (afterStar) runs.push('');
    if (character === undefined || character === '/') runs.push('');
    else runs[runs.length - 1] += character;
  }
  return runs;
}

export function crossesFolders({ positions }: Pattern): boolean {
  return positions.some(({ character }) => character === '/');
}
