// Regular expressions, on re2js so that none takes more than linear time.
import { OnDemand } from '../text/on-demand.ts';
import type { TextSpan } from './problem.ts';
import type { RegexTerm } from './tree.ts';

export { requiredTerm } from './regex-filter.ts';

export const regexLibrary = new OnDemand('re2js', async () => (await import('re2js')).RE2JS);

/** Both methods take composed (NFC) text. */
export interface CompiledRegex {
  test(text: string): boolean;
  /** The matches that cover any text, in order. */
  spans(text: string): TextSpan[];
}

export function isValidRegex(source: string): boolean {
  const RE2JS = regexLibrary.get();
  try {
    RE2JS.compile(source);
    return true;
  } catch {
    return false;
  }
}

export function compileRegex({ source, matchCase, whole }: RegexTerm): CompiledRegex {
  const RE2JS = regexLibrary.get();
  const pattern = RE2JS.compile(source, matchCase ? 0 : RE2JS.CASE_INSENSITIVE);
  if (whole) {
    return {
      test: (text) => pattern.testExact(text),
      spans: (text) => (text && pattern.testExact(text) ? [[0, text.length]] : []),
    };
  }
  return {
    test: (text) => pattern.test(text),
    spans(text): TextSpan[] {
      const spans: TextSpan[] = [];
      const matcher = pattern.matcher(text);
      while (matcher.find()) {
        if (matcher.end() > matcher.start()) spans.push([matcher.start(), matcher.end()]);
      }
      return spans;
    },
  };
}
