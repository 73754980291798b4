// Which older encoding a list may be in. One is taken unasked only if it alone gives likely names.
import { isAscii } from './bytes.ts';
import { decoderFor } from './unicode.ts';
import type { ListBytes } from './unpack.ts';
import { wholeLines } from './whole-lines.ts';

const SAMPLE_LINES = 500;
const SAMPLE_BYTES = 64 * 1024;
const PREVIEW_LINES = 3;

interface Encoding {
  name: string;
  /** What real names in it hardly ever hold. */
  unlikely: RegExp;
  /** The bytes of its everyday characters, which put the best reading first. */
  everyday: RegExp;
}

const HALF_WIDTH_KANA_BESIDE_HAN = /[\uff61-\uff9f]\p{sc=Han}|\p{sc=Han}[\uff61-\uff9f]/u;
const UNLIKE_LATIN =
  /[^\0-\x7f]{4}|\p{Ll}(?![A-Z])\p{Lu}|[^\0-\x7f\p{sc=Latin}\p{P}€°©®™´²³×µ£\xa0]/u;
const UNLIKE_CYRILLIC =
  /[a-z]\p{sc=Cyrillic}|\p{sc=Cyrillic}[a-z]|[а-я][А-Я]{2}|[^\0-\x7fА-яЁёІіЇїЄєҐґЎў№«»–—’\xa0]/u;

const ENCODINGS: Encoding[] = [
  { name: 'gb18030', unlikely: /[a-z][^\0-\x7f][a-z]/, everyday: /[\xb0-\xd7][\xa1-\xfe]/g },
  { name: 'big5', unlikely: /[a-z][^\0-\x7f][a-z]/, everyday: /[\xa4-\xc6][@-~\xa1-\xfe]/g },
  { name: 'shift_jis', unlikely: HALF_WIDTH_KANA_BESIDE_HAN, everyday: /[\x81-\x98][@-\xfc]/g },
  { name: 'euc-kr', unlikely: /\p{sc=Han}/u, everyday: /[\xb0-\xc8][\xa1-\xfe]/g },
  { name: 'windows-1252', unlikely: UNLIKE_LATIN, everyday: /(?<=[a-zA-Z])[\xdf-\xfc]/g },
  { name: 'ibm850', unlikely: UNLIKE_LATIN, everyday: /(?<=[a-zA-Z])[\x81-\xa4]/g },
  { name: 'windows-1251', unlikely: UNLIKE_CYRILLIC, everyday: /[\xe0-\xff]{3,}/g },
  { name: 'ibm866', unlikely: UNLIKE_CYRILLIC, everyday: /[\xa0-\xaf\xe0-\xef]{3,}/g },
];

/** What decoders give for bytes that their encoding leaves undefined. */
const UNDEFINED = /[\ufffd\x80-\x9f\p{Co}]/u;

export interface Reading {
  encoding: string;
  lines: string[];
}

async function linesBeyondAscii(bytes: ListBytes, terminator: number): Promise<Uint8Array[]> {
  const sample: Uint8Array[] = [];
  let length = 0;
  for await (const lines of wholeLines(bytes(), terminator)) {
    for (let start = 0, end; start < lines.length; start = end + 1) {
      end = lines.indexOf(terminator, start);
      if (isAscii(lines, start, end)) continue;
      length += end - start;
      sample.push(lines.slice(start, end));
      if (sample.length === SAMPLE_LINES || length > SAMPLE_BYTES) return sample;
    }
  }
  return sample;
}

/** The readings worth offering, best first; none if no encoding fits. */
export async function legacyReadings(bytes: ListBytes, terminator: number): Promise<Reading[]> {
  const sample = await linesBeyondAscii(bytes, terminator);
  const raw = sample.map((line) => Array.from(line, (byte) => String.fromCharCode(byte)).join(''));
  const possible = ENCODINGS.map(({ name, unlikely, everyday }) => {
    const decoder = decoderFor(name);
    const lines = sample.map((line) => decoder.decode(line).trim());
    return {
      encoding: name,
      lines,
      isLikely: lines.filter((line) => unlikely.test(line)).length < lines.length / 2,
      score: raw.join('\n').match(everyday)?.join('').length ?? 0,
    };
  }).filter(({ lines }) => !lines.some((line) => UNDEFINED.test(line)));
  const likely = possible.filter(({ isLikely }) => isLikely);
  const offered = (likely.length > 0 ? likely : possible).sort((a, b) => b.score - a.score);
  // Encodings that agree on the whole sample are no choice.
  return offered
    .filter((one) => offered.find(({ lines }) => String(lines) === String(one.lines)) === one)
    .map(({ encoding, lines }) => ({ encoding, lines: lines.slice(0, PREVIEW_LINES) }));
}
