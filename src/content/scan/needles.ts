// Compiles literals for the kernels. The text is never folded: two rare bytes of a needle rule out
// nearly every place, its core nearly all the others, and the cases of its characters the rest.
import { casesOf } from './cases.ts';
import * as format from './format.ts';
import { bytesOf, rarestProbes, varies, type ByteTest, type Character } from './probes.ts';
import { isRareCase } from './rare-cases.ts';

export interface Literal {
  text: string;
  matchCase: boolean;
}

/** The cases of each character of a literal. */
type Spelling = string[][];

const ANY_BYTE: ByteTest = { value: 0xff, loose: 0xff };

const encoder = new TextEncoder();

/** A line matches the pattern if it holds any of the literals. */
export function compilePattern(literals: Literal[]): Uint32Array<ArrayBuffer> {
  const spellings = literals.filter(({ text }) => fitsInLine(text)).map(spellingOf);
  const common = spellings
    .map((spelling) => spelling.map((cases) => cases.filter((each) => !isRare(each))))
    .filter((spelling) => spelling.every((cases) => cases.length > 0));
  const rare = spellings.filter((spelling) => spelling.flat().some(isRare));
  const needles = [...common, ...rare].map(compileNeedle);

  const words: number[] = [];
  words[format.COMMON_NEEDLES] = common.length;
  words[format.ALL_NEEDLES] = needles.length;
  let at = format.PATTERN_NEEDLES + needles.length;
  for (const needle of needles) {
    words.push(at);
    at += needle.length;
  }
  return Uint32Array.from(words.concat(...needles));
}

function fitsInLine(text: string): boolean {
  return text.isWellFormed() && !['\n', '\r', '\0'].some((end) => text.includes(end));
}

function spellingOf({ text, matchCase }: Literal): Spelling {
  return [...text].map((character) => (matchCase ? [character] : casesOf(character)));
}

function isRare(character: string): boolean {
  return isRareCase(character.codePointAt(0) as number);
}

function compileNeedle(spelling: Spelling): number[] {
  const characters = spelling.map((cases) => cases.map((each) => encoder.encode(each)));
  const { first, second, distance } = rarestProbes(characters);
  const { core, lead } = coreAround(characters, first.character);
  const compared = characters.every(isToldByBytes) ? [] : characters;

  const words: number[] = [];
  words[format.FIRST_VALUE] = first.value;
  words[format.FIRST_LOOSE] = first.loose;
  words[format.SECOND_VALUE] = second.value;
  words[format.SECOND_LOOSE] = second.loose;
  words[format.PROBE_DISTANCE] = distance;
  words[format.CORE_LEAD] = lead + first.byte;
  words[format.CORE_WORDS] = Math.ceil(core.length / 4);
  words[format.ANCHOR] = first.character;
  words[format.ANCHOR_BYTE] = first.byte;
  words[format.CHARACTER_COUNT] = compared.length;
  for (let at = 0; at < core.length; at += 4) {
    const tests = [0, 1, 2, 3].map((byte) => core[at + byte] ?? ANY_BYTE);
    words.push(wordOf(tests.map(({ value }) => value)), wordOf(tests.map(({ loose }) => loose)));
  }
  for (const cases of compared) {
    for (let place = 0; place < format.MAX_CASES; place++) {
      words.push(wordOf([...(cases[place] ?? [])]));
    }
  }
  return words;
}

/** It reaches to the nearest characters whose cases differ in length; `lead` bytes lie before. */
function coreAround(characters: Character[], anchor: number): { core: ByteTest[]; lead: number } {
  const from = characters.slice(0, anchor).findLastIndex(varies) + 1;
  const last = characters.findIndex((cases, index) => index >= anchor && varies(cases));
  const before = characters.slice(from, anchor).flatMap(bytesOf);
  const rest = characters.slice(anchor, last < 0 ? undefined : last + 1).flatMap(bytesOf);
  return { core: [...before, ...rest], lead: before.length };
}

/** True if its byte tests let nothing through but its cases. */
function isToldByBytes(cases: Character): boolean {
  let passing = 1;
  for (const { loose } of bytesOf(cases)) {
    for (let bits = loose; bits > 0; bits &= bits - 1) passing *= 2;
  }
  return passing === cases.length && !varies(cases);
}

function wordOf(bytes: number[]): number {
  return bytes.reduceRight((higher, byte) => higher * 256 + byte, 0);
}
