// Any text splits into lines, so files that are no lists are told by the look of their first ones.
import { SourceError } from '../failure.ts';
import { ROOTED_PATH } from './dialect.ts';
import { DELIMITERS, splitLine } from './table-header.ts';

const SIGNATURES: [RegExp, string][] = [
  [/^PK\cC\cD/, 'ZIP, XLSX, DOCX'],
  [/^%PDF-\d/, 'PDF'],
  [/^\{\\rtf/, 'RTF'],
  [/^\0[mp]locate/, 'locate database'],
  [/^\s*<(\?xml|!doctype|html|svg)\b/i, 'HTML, XML'],
  [/^\s*(\[\s*)?(\{\s*"[^"]*"\s*:|\[\s*("|\{\s*$))/, 'JSON'],
];

/** The output of `ls -l`, of `dir` without `/b`, of `tree`, and logs. */
const LISTING = /^([-dl][-rwxsStT]{9}\S?\s|\[?\d[\d./-]{7,9}[\sT]+\d\d?:\d\d|[│├└|`][─\s-])/;
const FILE_NAME = /^\S.*\.[a-z\d]{1,8}"?$/i;
const SENTENCE_OR_CODE = /(\S\s+){4}\S|[.,;:{}>!?。！？；]$|^#+ |\s=\s/;
const NUMBER_OR_DATE = /^\d[\d\s.,:/+TZ-]*$/;
const LONGEST_LINE_JUDGED = 1000;

function isText(line: string): boolean {
  if (LISTING.test(line)) return true;
  const hasFolder = /^[^\s\\/]+[\\/]\S/.test(line);
  if (ROOTED_PATH.test(line) || FILE_NAME.test(line) || hasFolder) return false;
  return SENTENCE_OR_CODE.test(line);
}

/** Every line has as many cells, and either the first holds headings or a column holds figures. */
function isTable(lines: string[], delimiter: string): boolean {
  if (lines.length < 2 || !lines.every((line) => line.includes(delimiter))) return false;
  // `find` lists a folder first, and repeats its name, commas and all, on every line.
  if (lines[1].startsWith(`${lines[0].replace(/\/$/, '')}/`)) return false;
  const rows = lines.map((line) => splitLine(line, delimiter));
  const [first] = rows;
  if (first.length < 2 || rows.some((row) => row.length !== first.length)) return false;
  const holdsFigures = (_cell: string, column: number): boolean =>
    rows.every((row) => NUMBER_OR_DATE.test(row[column]));
  return !/[\\/.]/.test(lines[0]) || first.some(holdsFigures);
}

export function refuseKnownFormats(head: string): void {
  const format = SIGNATURES.find(([signature]) => signature.test(head.slice(0, 200)));
  if (format) throw new SourceError('not-a-list', format[1]);
}

export function refuseLookAlikes(lines: string[]): void {
  const filled = lines.filter((line) => line.trim() !== '' && line.length < LONGEST_LINE_JUDGED);
  if (DELIMITERS.some((delimiter) => isTable(filled, delimiter))) {
    throw new SourceError('no-path-column', '', { value: filled[0] });
  }
  const text = filled.filter((line) => isText(line.trim()));
  if (text.length <= filled.length / 2) return;
  throw new SourceError('not-a-list', String(lines.indexOf(text[0]) + 1), { value: text[0] });
}

/** How many lines of a title stand above a list whose paths all begin at a root. */
export function titleLines(lines: string[]): number {
  const first = lines.findIndex((line) => ROOTED_PATH.test(line));
  const isTitle = (line: string): boolean =>
    /^\s*$|^#|^[-=]+$/.test(line) || (/\s|:$/.test(line) && !FILE_NAME.test(line));
  const isRooted = (line: string): boolean => line.trim() === '' || ROOTED_PATH.test(line);
  const hasTitle = lines.slice(0, first).every(isTitle) && lines.slice(first).every(isRooted);
  return first > 0 && hasTitle ? first : 0;
}
