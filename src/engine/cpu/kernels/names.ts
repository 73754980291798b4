// Name terms over a chunk of entries. Each leaves a grade for every entry that is `needed`.
import { IS_WIDE } from '../../../index/format';
import * as format from '../../plan/format';
import { JOB_WIDE_COUNT } from '../job-format';
import { classOf, endsStem, factsBetween, gradeName, gradeOf } from './automaton';
import { countEqual, fillChunk, fillName, firstEntry, firstName, lastName } from './chunk';
import { entryCount, nextSet, runStart } from './chunk';
import { entryName, field, grades, lowerBound, nameStart, textOf, wideNames, wordAt } from './job';
import { STEP, holdsNeedle, nameHolding, nextStep, probeHits } from './needle';

/** With fewer entries needed than this, trying their names is cheaper than scanning the chunk. */
const SCAN_THRESHOLD: u32 = 48;

/** The grade of a plain term's hit at `at`, in the ASCII name that begins at `name`. */
function gradeHit(term: usize, at: usize, name: usize): u32 {
  const start = wordAt(term, format.TERM_START);
  const end = wordAt(term, format.TERM_END);
  const options = wordAt(term, format.TERM_OPTIONS);
  const after = at + wordAt(term, format.TERM_NEEDLE + format.NEEDLE_LENGTH);
  let facts: u32 = format.AT_EDGE | format.AT_BOUNDARY | format.AT_HUMP;
  if (at != name) facts = inline.always(factsAt(at));
  if ((facts & start) != start) return 0;
  if (end != 0) {
    const edge: u32 = load<u8>(after) == 0x2f ? format.AT_EDGE : 0;
    if (((factsAt(after) | edge) & end) != end) return 0;
  }
  if (!(options & format.RANKS)) return format.UNRANKED;
  let place: u32 = facts & format.AT_HUMP ? format.PLACE_WORD_START : format.PLACE_INSIDE;
  if (at == name) place = endsStem(after) ? format.PLACE_WHOLE : format.PLACE_NAME_START;
  if (options & format.HAS_WILDCARD) place = format.PLACE_WHOLE;
  return gradeOf(place, format.SPELLING_LITERAL);
}

function factsAt(at: usize): u32 {
  return inline.always(factsBetween(classOf(load<u8>(at - 1)), classOf(load<u8>(at))));
}

function isNeeded(needed: usize, name: u32): bool {
  const end = runStart(name + 1);
  for (let index = runStart(name); index < end; index++) if (load<u8>(needed + index)) return true;
  return false;
}

/** Grades the ASCII names that hold the term's needle; without `needed`, only marks them. */
function scanAsciiNames(term: usize, needed: usize, out: usize): void {
  const needle = term + format.TERM_NEEDLE * 4;
  const isPlain = needed != 0 && wordAt(term, format.TERM_OPTIONS) & format.IS_PLAIN;
  const end = textOf(lastName + 1);
  let name = firstName;
  let nameText: usize = 0;
  let nameEnd: usize = 0;
  let grade: u32 = 0;
  let isSettled = false;
  for (let step = textOf(firstName); (step = nextStep(needle, step, end)) < end; step += STEP) {
    for (let hits = probeHits; hits != 0; hits &= hits - 1) {
      const at = step + usize(ctz(hits));
      if (!inline.always(holdsNeedle(needle, at))) continue;
      if (at >= nameEnd) {
        if (grade != 0) inline.always(fillName(out, name, grade));
        name = inline.always(nameHolding(at, name, lastName));
        nameText = textOf(name);
        nameEnd = textOf(name + 1);
        grade = 0;
        isSettled = (wordAt(nameStart, name) & IS_WIDE) != 0;
      }
      if (isSettled) continue;
      if (isPlain) {
        grade = max(grade, inline.always(gradeHit(term, at, nameText)));
        // Only a hit inside a word can be bettered by a later one.
        isSettled = grade != 0 && grade != gradeOf(format.PLACE_INSIDE, format.SPELLING_LITERAL);
      } else {
        grade = needed == 0 ? 0xff : isNeeded(needed, name) ? gradeName(term, name) : 0;
        isSettled = true;
      }
    }
  }
  if (grade != 0) fillName(out, name, grade);
}

/** The same for the other names, which no needle can judge. */
function visitWideNames(term: usize, needed: usize, out: usize): void {
  const count = field(JOB_WIDE_COUNT);
  for (let wide = lowerBound(wideNames, count, 1, firstName); wide < count; wide++) {
    const name = wordAt(wideNames, wide);
    if (name > lastName) break;
    if (needed == 0) fillName(out, name, 0xff);
    else if (isNeeded(needed, name)) fillName(out, name, gradeName(term, name));
  }
}

export function isWorthScanning(term: usize, needed: usize): bool {
  const hasNeedle = wordAt(term, format.TERM_NEEDLE + format.NEEDLE_LENGTH) != 0;
  return hasNeedle && countEqual(needed, 0xff) >= SCAN_THRESHOLD;
}

export function scanNames(term: usize, needed: usize, out: usize): void {
  const length = wordAt(term, format.TERM_NEEDLE + format.NEEDLE_LENGTH);
  if (length != format.NEEDLE_NEVER) scanAsciiNames(term, needed, out);
  visitWideNames(term, needed, out);
}

export function matchName(term: usize, needed: usize): void {
  fillChunk(grades, 0);
  if (isWorthScanning(term, needed)) return scanNames(term, needed, grades);
  for (let index = nextSet(needed, 0); index < entryCount;) {
    const name = wordAt(entryName, firstEntry + index);
    fillName(grades, name, gradeName(term, name));
    index = nextSet(needed, runStart(name + 1));
  }
}
