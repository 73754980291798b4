// Rows become entries a chunk at a time: their paths, joined again, go through the path parser.
import { TOP, type IndexBuilder } from '../../index/builder.ts';
import { SourceError, type Problem } from '../failure.ts';
import type { ListAnswers } from '../state.ts';
import { NUL } from './bytes.ts';
import { DateReader } from './dates.ts';
import type { Outline } from './outline.ts';
import { PathParser } from './path-parser.ts';
import { readSize, unitOfHeading } from './sizes.ts';
import { decodeLines, encodeLines } from './stray-bytes.ts';
import type { TableHeader } from './table-header.ts';
import { TableRows } from './table-rows.ts';

const FOLDER_ATTRIBUTE = 16;
const FOLDER_TYPE = /^\s*(d|dir|directory|(file )?folder|文件夹|目录)\s*$/i;
/** A rule below the header, or a sum or a code fence below the rows. */
const NO_PATH = /^\s*(-*|```\w*|(grand )?total:?|sum|合计|总计|#TYPE .*)\s*$/i;

function isFolderRow(cells: string[], { columns, onlyFilesHaveSizes }: TableHeader): boolean {
  if (onlyFilesHaveSizes) return cells[columns.size] === '';
  const attributes = columns.attributes >= 0 ? (cells[columns.attributes] ?? '') : '';
  const bits = Number(attributes);
  // PowerShell spells them out, and Everything's own window shows a letter for each.
  if (Number.isNaN(bits) ? /Directory|^[A-Z]*D[A-Z]*$/.test(attributes) : bits & FOLDER_ATTRIBUTE) {
    return true;
  }
  return (
    (columns.mode >= 0 && cells[columns.mode]?.startsWith('d')) ||
    (columns.isFolder >= 0 && /^\s*(true|1|yes)\s*$/i.test(cells[columns.isFolder])) ||
    (columns.type >= 0 && FOLDER_TYPE.test(cells[columns.type]))
  );
}

export class TableParser {
  readonly dates: DateReader;

  readonly #builder: IndexBuilder;
  readonly #header: TableHeader;
  readonly #terminator: number;
  readonly #rows: TableRows;
  readonly #paths: PathParser;
  readonly #sizeUnit: number;
  #batch = emptyBatch();

  constructor(builder: IndexBuilder, header: TableHeader, terminator: number, given: ListAnswers) {
    const { headings, columns, windows } = header;
    this.#builder = builder;
    this.#header = header;
    this.#terminator = terminator;
    this.#rows = new TableRows(header, String.fromCharCode(terminator), (row) => this.#take(row));
    this.#paths = new PathParser(builder, { terminator: NUL, windows, hasHeader: true });
    this.#sizeUnit = unitOfHeading(headings[columns.size] ?? '');
    this.dates = new DateReader(given.dateOrder, /utc/i.test(headings[columns.modified] ?? ''));
  }

  get outline(): Outline {
    return this.#paths.outline;
  }

  /** `bytes` lie below the header, and must end in the terminator. */
  parse(bytes: Uint8Array): void {
    const text = decodeLines(bytes, this.#terminator);
    // Each of several joined files may have had a byte order mark.
    this.#rows.parse(text.includes('\uFEFF') ? text.replace(/(?<![^\r\n])\uFEFF/g, '') : text);
    const { paths, lines, sizes, dates } = this.#batch;
    if (paths.length === 0) return;
    this.#batch = emptyBatch();
    this.#paths.parseRows(encodeLines(`${paths.join('\0')}\0`), lines, (row, entry) => {
      const isKnown = !Number.isNaN(sizes[row]) || !Number.isNaN(dates[row]);
      if (isKnown && entry !== TOP) this.#builder.setDetails(entry, sizes[row], dates[row]);
    });
  }

  finish(): void {
    this.#rows.finish();
    this.#paths.finish();
  }

  endlessLine(): SourceError {
    return this.#rows.rowTooLong();
  }

  #take(cells: string[]): void {
    const { columns } = this.#header;
    const path = this.#pathIn(cells);
    if (this.#namesNothing(path, cells) || this.#repeatsHeader(cells)) return;
    if (path.includes('\0')) this.#refuse('not-a-list');
    const isFolder = isFolderRow(cells, this.#header);
    const size = columns.size < 0 || isFolder ? '' : (cells[columns.size] ?? '');
    const date = columns.modified < 0 ? '' : (cells[columns.modified] ?? '');
    const batch = this.#batch;
    batch.paths.push(isFolder && !path.endsWith('/') ? `${path}/` : path);
    batch.lines.push(this.#rows.line);
    batch.sizes.push(readSize(size, this.#sizeUnit) ?? this.#refuse('bad-size', size));
    batch.dates.push(this.dates.read(date) ?? this.#refuse('bad-date', date));
  }

  /** Among relative paths, `total` is a file if it has a date. */
  #namesNothing(path: string, cells: string[]): boolean {
    if (!NO_PATH.test(path)) return false;
    const { columns, isRooted } = this.#header;
    return isRooted || path.trim() === '' || !/\d/.test(cells[columns.modified] ?? '');
  }

  /** Files joined end to end do. Under another header, the cells would be taken for what they are not. */
  #repeatsHeader(cells: string[]): boolean {
    const { columns, headings, delimiter } = this.#header;
    if (cells[columns.path]?.trim() !== headings[columns.path]) return false;
    const isInPlace = (column: number): boolean =>
      column < 0 || cells[column]?.trim() === headings[column];
    if (Object.values(columns).every(isInPlace)) return true;
    const isFileOfThatName = cells.some((cell) => /^\s*\d/.test(cell));
    return isFileOfThatName ? false : this.#refuse('mixed-columns', cells.join(delimiter));
  }

  #pathIn(cells: string[]): string {
    const { columns, headings, delimiter } = this.#header;
    let path = cells[columns.path] ?? '';
    // Shell scripts quote nothing, which does no harm in the last column.
    if (columns.path === headings.length - 1 && cells.slice(headings.length).some(Boolean)) {
      path = cells.slice(columns.path).join(delimiter);
    }
    if (columns.name < 0) return path;
    const name = cells[columns.name] ?? '';
    return path === '' || name === '' || path.endsWith('/') ? path + name : `${path}/${name}`;
  }

  #refuse(cause: Problem['cause'], value?: string): never {
    throw new SourceError(cause, String(this.#rows.line), { value });
  }
}

function emptyBatch(): { paths: string[]; lines: number[]; sizes: number[]; dates: number[] } {
  return { paths: [], lines: [], sizes: [], dates: [] };
}
