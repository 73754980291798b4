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

/** Lines that hold more than a path. */
const LISTINGS = [
  // ls -l, and find -ls
  /^(\d+\s+\d+\s+)?[-dl][-rwxsStT]{9}\S?\s/,
  // dir without /b, and logs
  /^\[?\d[\d./-]{7,9}[\sT]+\d\d?:\d\d/,
  // tree
  /^[│├└|`][─\s-]/,
  // du
  /^[\d.,]+[BKMGTP]?\t/,
  // md5sum and its kin
  /^[\da-f]{32,128} [ *]/,
];
const POWERSHELL_HEADER = /^Mode\s+LastWriteTime\s/;
const FILE_NAME = /^\S.*\.[a-z\d]{1,8}"?$/i;
const SENTENCE_OR_CODE = /(\S\s+){4}\S|[.,;:{}>!?。！？；]$|^#+ |\s=\s/;
const NUMBER_OR_DATE = /^\d[\d\s.,:/+TZ-]*$/;
const LONGEST_LINE_JUDGED = 1000;

function isText(line: string): boolean {
  if (LISTINGS.some((listing) => listing.test(line))) return true;
  const hasFolder = /^[^\s\\/]+[\\/]\S/.test(line);
  if (ROOTED_PATH.test(line) || FILE_NAME.test(line) || hasFolder) return false;
  return SENTENCE_OR_CODE.test(line);
}

/** Every line has as many cells, and the first holds headings, or a column figures or nothing. */
function isTable(lines: string[], delimiter: string): boolean {
  if (lines.length < 2 || !lines.every((line) => line.includes(delimiter))) return false;
  // `find` lists a folder first, and repeats its name, commas and all, on every line.
  if (lines[1].startsWith(`${lines[0].replace(/\/$/, '')}/`)) return false;
  const rows = lines.map((line) => splitLine(line, delimiter));
  const [first] = rows;
  if (first.length < 2 || rows.some((row) => row.length !== first.length)) return false;
  const holdsFigures = (_cell: string, column: number): boolean =>
    rows.every((row) => NUMBER_OR_DATE.test(row[column]));
  const endsEmpty = rows.every((row) => row.at(-1) === '');
  return !/[\\/.]/.test(lines[0]) || first.some(holdsFigures) || endsEmpty;
}

/** `ls -R` and PowerShell's `dir` give bare names, under a heading for each folder. */
function isFolderHeading(line: string, place: number, lines: string[]): boolean {
  if (POWERSHELL_HEADER.test(line)) return true;
  const top = lines[0].replace(/\/?:$/, '/');
  return (
    lines[0].endsWith(':') && lines[place - 1] === '' && line.startsWith(top) && line.endsWith(':')
  );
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
  const value = text.length > filled.length / 2 ? text[0] : lines.find(isFolderHeading);
  if (value === undefined) return;
  throw new SourceError('not-a-list', String(lines.indexOf(value) + 1), { value });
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
