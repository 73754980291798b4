import { Segment, type ByteStore } from '../../index/segment.ts';
import { compileRegex, regexLibrary } from '../../query/regex.ts';
import type { RegexTest, RegexWork } from './scanner.ts';

// This file is itself imported only for a regular expression, in each thread that tests one.
await regexLibrary.load();

export function createRegexTest({ terms, layout, base }: RegexWork, store: ByteStore): RegexTest {
  const segment = new Segment(layout, store, base);
  const tests = terms.map((term) => {
    const regex = compileRegex(term);
    if (term.scope === 'path') {
      return (entry: number): boolean => regex.test(segment.path(entry).normalize('NFC'));
    }
    // A name's entries come in a row.
    let lastName = -1;
    let lastResult = false;
    return (entry: number): boolean => {
      const name = segment.columns.entryName[entry];
      if (name !== lastName) lastResult = regex.test(segment.name(name).normalize('NFC'));
      lastName = name;
      return lastResult;
    };
  });
  return (regex, entry) => tests[regex](entry);
}
