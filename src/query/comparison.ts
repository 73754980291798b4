// Comparisons (`>x`, `a..b`) over any quantity, as ranges of whole numbers.
import { anyOf } from './combine.ts';
import type { NumericField } from './tree.ts';
import type { ValueOutcome } from './value.ts';

/** What one value names, ends included. A point between whole numbers has `min` = `max` + 1. */
export interface Interval {
  min: number;
  max: number;
}

export type IntervalOutcome = Interval | 'unfinished' | 'wrong';

const EVERYTHING: Interval = { min: -Infinity, max: Infinity };
const NOTHING: Interval = { min: 1, max: 0 };

export function point(value: number): Interval {
  return { min: Math.ceil(value), max: Math.floor(value) };
}

export function readComparison(
  field: NumericField,
  value: string,
  readInterval: (text: string) => IntervalOutcome,
): ValueOutcome {
  const read = (text: string): IntervalOutcome => (text ? readInterval(text) : 'unfinished');
  const sign = /^(?:[<>]=?|=)?/.exec(value)?.[0] ?? '';
  const dots = sign ? -1 : value.indexOf('..');
  const outcome =
    dots < 0
      ? compare(sign, read(value.slice(sign.length)))
      : between(dots === 0 ? EVERYTHING : read(value.slice(0, dots)), read(value.slice(dots + 2)));
  // One dot after a whole value is on the way to `..`.
  if (outcome === 'wrong' && !sign && dots < 0 && value.endsWith('.')) {
    return readComparison(field, value.slice(0, -1), readInterval);
  }
  if (typeof outcome === 'string') return outcome;
  return outcome.min > outcome.max ? anyOf([]) : { kind: 'range', field, ...outcome };
}

function compare(sign: string, interval: IntervalOutcome): IntervalOutcome {
  if (typeof interval === 'string') return interval;
  // Nothing lies beyond an open end, as in `>gigantic`.
  if (sign === '>' && interval.max === Infinity) return NOTHING;
  if (sign === '<' && interval.min === -Infinity) return NOTHING;
  if (sign === '>') return { min: interval.max + 1, max: Infinity };
  if (sign === '>=') return { min: interval.min, max: Infinity };
  if (sign === '<') return { min: -Infinity, max: interval.min - 1 };
  if (sign === '<=') return { min: -Infinity, max: interval.max };
  return interval;
}

function between(from: IntervalOutcome, to: IntervalOutcome): IntervalOutcome {
  if (typeof from === 'string' || to === 'wrong') return 'wrong';
  if (to === 'unfinished') return from === EVERYTHING ? to : { min: from.min, max: Infinity };
  return { min: from.min, max: to.max };
}

/** Full-width digits come from input methods, and spaces from quoted values such as `"10 MB"`. */
export function plainValue(value: string): string {
  return value.normalize('NFKC').toLowerCase().replaceAll(' ', '').replaceAll('。', '.');
}

/** Everything also writes a range of numbers as `1-5`. */
export function withDottedRange(text: string): string {
  return text.replace(/(?<=\w)-/, '..');
}

/** Reads the value of `len:` and `depth:`. */
export function readCount(field: NumericField, value: string): ValueOutcome {
  return readComparison(field, withDottedRange(plainValue(value)), (text) =>
    /^\d{1,15}$/.test(text) ? point(Number(text)) : 'wrong',
  );
}
