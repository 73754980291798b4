// Regular expressions, on re2js so that none takes more than linear time.
import { RE2JS } from 're2js';
import type { TextSpan } from './problem.ts';
import type { RegexTerm } from './tree.ts';

export { requiredTerm } from './regex-filter.ts';

/** Both methods take composed (NFC) text. */
export interface CompiledRegex {
  test(text: string): boolean;
  /** The matches that cover any text, in order. */
  spans(text: string): TextSpan[];
}

export function isValidRegex(source: string): boolean {
  try {
    RE2JS.compile(source);
    return true;
  } catch {
    return false;
  }
}

export function compileRegex({ source, matchCase, whole }: RegexTerm): CompiledRegex {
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
