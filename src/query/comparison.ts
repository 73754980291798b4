// Comparisons (`>x`, `a..b`) over any quantity, as ranges of whole numbers.
import type { NumericField } from './tree.ts';
import type { ValueOutcome } from './value.ts';

/** What one value names, ends included. A point between whole numbers has `min` = `max` + 1. */
export interface Interval {
  min: number;
  max: number;
}

export type IntervalOutcome = Interval | 'unfinished' | 'wrong';

const EVERYTHING: Interval = { min: -Infinity, max: Infinity };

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
    const from = read(value.slice(0, -1));
    if (from !== 'wrong')
      return typeof from === 'string' ? from : { kind: 'range', field, ...from };
  }
  return typeof outcome === 'string' ? outcome : { kind: 'range', field, ...outcome };
}

function compare(sign: string, interval: IntervalOutcome): IntervalOutcome {
  if (typeof interval === 'string') return interval;
  // Nothing lies beyond an open end, as in `>gigantic`.
  if (sign === '>' && interval.max === Infinity) return { min: 1, max: 0 };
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

/** Reads the value of `len:` and `depth:`. */
export function readCount(field: NumericField, value: string): ValueOutcome {
  return readComparison(field, value, (text) => (/^\d{1,15}$/.test(text) ? point(+text) : 'wrong'));
}
