import type { Span } from '../../workers/surface.ts';

/** Text cut at its highlights: `lead`, then each marked piece with the plain text after it. */
export interface MarkedText {
  lead: string;
  marks: { marked: string; after: string }[];
}

const UNSEEN = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/**
 * Shows control characters instead of obeying them: a right-to-left override would make
 * `photo<RLO>gpj.exe` read as `photoexe.jpg`. One unit replaces one, so spans still hold.
 */
export function defused(text: string): string {
  return text.replace(UNSEEN, '\ufffd');
}

/** The part of `path` from `start` to `end`, with the highlights that fall in it. */
export function markedText(path: string, spans: Span[], start: number, end: number): MarkedText {
  const text = defused(path.slice(start, end));
  const inside = spans
    .map(([from, to]) => [Math.max(from, start) - start, Math.min(to, end) - start])
    .filter(([from, to]) => from < to);
  return {
    lead: text.slice(0, inside[0]?.[0]),
    marks: inside.map(([from, to], index) => ({
      marked: text.slice(from, to),
      after: text.slice(to, inside[index + 1]?.[0]),
    })),
  };
}
